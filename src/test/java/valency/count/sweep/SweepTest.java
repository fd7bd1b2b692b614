package valency.count.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import valency.base.Budget;

class SweepTest {
  /** Subsets of 0..steps-1 whose sum is a multiple of the modulus; 0 costs 1 to leave out. */
  private record Subsets(int steps, int modulus) implements Transfer {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public void expand(int step, long[] state, Successors successors) {
      for (boolean taken : new boolean[] {false, true}) {
        long sum = (state[0] + (taken ? step : 0)) % modulus;
        if (step < steps - 1 || sum == 0) {
          successors.add(new long[] {sum}, step == 0 && !taken ? 1 : 0, taken);
        }
      }
    }
  }

  @Test
  void countsPastTheRangeOfALong() {
    assertThat(Sweep.count(new Subsets(201, 2), Budget.unlimited()))
        .isEqualTo(BigInteger.TWO.pow(199));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 60, 400})
  void tooLittleMemoryChangesNoCount(long memory) {
    Transfer transfer = new Subsets(15, 64);
    Sweep sweep = new Sweep(transfer, true, memory, Budget.unlimited());
    assertThat(sweep.advance(Long.MAX_VALUE)).isTrue();
    assertThat(sweep.hasSplit()).isTrue();
    Sweep.Cheapest cheapest = sweep.cheapest().orElseThrow();
    assertThat(cheapest.cost()).isZero();
    assertThat(cheapest.ways()).isEqualTo(Sweep.count(transfer, Budget.unlimited()));
    assertThat(cheapest.taken().get(0)).isTrue();
    assertThat(cheapest.taken().stream().sum() % 64).isZero();
  }
}
