package valency.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import valency.chess.Board;
import valency.chess.Piece;

class WitnessesTest {
  /** Cells 0 1 2 on the first rank, and 3 4 5 on the second. */
  private final Witnesses wazir = new Witnesses(Board.of(3, 2), Piece.of("wazir").attacks(2));

  private static void assertRejected(String fault, Runnable witness) {
    assertThatThrownBy(witness::run)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining(fault);
  }

  @Test
  void rejectsFalsePlacements() {
    assertThat(wazir.placement(List.of(5, 0), 2, Rules.INDEPENDENT_DOMINATION).cells())
        .containsExactly(0, 5);
    assertRejected("under attack", () -> wazir.placement(List.of(1, 4), 2, Rules.INDEPENDENCE));
    assertRejected("unguarded", () -> wazir.placement(List.of(0, 3), 2, Rules.DOMINATION));
    assertRejected("unguarded", () -> wazir.placement(List.of(0, 5), 2, Rules.TOTAL_DOMINATION));
    assertRejected("number", () -> wazir.placement(List.of(0, 5), 3, Rules.INDEPENDENCE));
    assertRejected("twice", () -> wazir.placement(List.of(0, 0), 2, Rules.INDEPENDENCE));
  }

  @Test
  void rejectsFalseRoutesAndTilings() {
    OptionalInt any = OptionalInt.empty();
    assertRejected("illegal", () -> wazir.route(List.of(0, 4), 0, 4, 1));
    assertRejected("ends", () -> wazir.route(List.of(0, 1), 0, 3, 1));
    assertRejected("number", () -> wazir.route(List.of(0, 1), 0, 1, 3));
    assertRejected("misses", () -> wazir.tour(List.of(0, 1, 4, 3), true, any, any));
    assertRejected("close", () -> wazir.tour(List.of(0, 3, 4, 1, 2, 5), true, any, any));
    assertRejected("apart", () -> wazir.tiling(List.of(0, 1, 2, 3, 4, 5)));
  }
}
