package valency.count.guard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import valency.base.Budget;
import valency.count.graph.Graph;
import valency.count.sweep.Bits;
import valency.count.sweep.Slots;
import valency.count.sweep.Transfer;

/**
 * Decides the candidates in order. A state says which candidates ahead are barred, and which
 * demands are still unmet. Demands with the same candidates left share one bit, so that rooks need
 * only about 2^n states.
 */
final class ChoiceTransfer implements Transfer {
  private static final int WIDEST = 1024;
  private static final int NONE = -1;

  /** The candidates that a demand has left. Equal rests are one object. */
  private static final class Rest {
    final int first;
    final @Nullable Rest others;
    int slot = NONE;

    Rest(int first, @Nullable Rest others) {
      this.first = first;
      this.others = others;
    }
  }

  private record Link(int first, @Nullable Rest others) {}

  /** What one candidate does to the slots. */
  private static final class Step {
    final BitSet opens = new BitSet();
    final BitSet meets = new BitSet();
    final BitSet due = new BitSet();
    final BitSet bars = new BitSet();
    int own = NONE;

    /** Pairs of slots: the first is merged into the second. */
    int[] merges = new int[0];

    long[][] masks = new long[0][];
  }

  private final Problem problem;
  private final List<Step> steps = new ArrayList<>();
  private final Slots slots = new Slots();
  private final boolean[] banned;
  private long[] taken = new long[0];

  private ChoiceTransfer(Problem problem) {
    this.problem = problem;
    this.banned = new boolean[problem.size()];
  }

  /** Empty if the front is hopelessly wide. */
  static Optional<Transfer> of(Problem problem, Budget budget) {
    ChoiceTransfer transfer = new ChoiceTransfer(problem);
    return transfer.plan(budget) ? Optional.of(transfer) : Optional.empty();
  }

  private boolean plan(Budget budget) {
    List<List<Rest>> starting = byFirstCandidate(budget);
    List<List<Rest>> waiting =
        Stream.<List<Rest>>generate(ArrayList::new).limit(problem.size()).toList();
    int[] barSlots = new int[problem.size()];
    Arrays.fill(barSlots, NONE);
    for (int candidate = 0; candidate < problem.size(); candidate++) {
      budget.check();
      Step step = new Step();
      steps.add(step);
      banned[candidate] = problem.isBanned(candidate);
      step.own = barSlots[candidate];
      for (int other : problem.conflicts.neighbours(candidate)) {
        if (other > candidate) {
          barSlots[other] = barSlots[other] == NONE ? slots.take() : barSlots[other];
          step.bars.set(barSlots[other]);
        }
      }
      for (Rest rest : starting.get(candidate)) {
        if (rest.slot == NONE) {
          rest.slot = slots.take();
          waiting.get(candidate).add(rest);
        }
        step.opens.set(rest.slot);
      }
      waiting.get(candidate).forEach(rest -> pass(rest, step, waiting));
      if (step.own != NONE) {
        slots.release(step.own);
      }
      if (slots.width() > WIDEST) {
        return false;
      }
    }
    taken = new long[words()];
    for (Step step : steps) {
      step.masks =
          Stream.of(step.opens, step.meets, step.due, step.bars)
              .map(mask -> Arrays.copyOf(mask.toLongArray(), words()))
              .toArray(long[][]::new);
    }
    return true;
  }

  private List<List<Rest>> byFirstCandidate(Budget budget) {
    List<List<Rest>> starting =
        Stream.<List<Rest>>generate(ArrayList::new).limit(problem.size()).toList();
    Map<Link, Rest> shared = new HashMap<>();
    for (int[] demand : problem.demands) {
      budget.check();
      Rest rest = null;
      for (int i = demand.length - 1; i >= 0; i--) {
        rest =
            shared.computeIfAbsent(
                new Link(demand[i], rest), link -> new Rest(link.first(), link.others()));
      }
      starting.get(demand[0]).add(Objects.requireNonNull(rest));
    }
    return starting;
  }

  /** Moves a demand past its first candidate. */
  private void pass(Rest rest, Step step, List<List<Rest>> waiting) {
    step.meets.set(rest.slot);
    Rest others = rest.others;
    if (others == null) {
      step.due.set(rest.slot);
      slots.release(rest.slot);
    } else if (others.slot == NONE) {
      others.slot = rest.slot;
      waiting.get(others.first).add(others);
    } else {
      step.merges = Graph.join(step.merges, rest.slot, others.slot);
      slots.release(rest.slot);
    }
  }

  @Override
  public int steps() {
    return steps.size();
  }

  @Override
  public int words() {
    return Bits.words(slots.width());
  }

  @Override
  public void expand(int candidate, long[] state, Successors successors) {
    Step step = steps.get(candidate);
    boolean barred = banned[candidate];
    if (step.own != NONE) {
      barred |= Bits.has(state, step.own);
      Bits.clear(state, step.own);
    }
    long[] opens = step.masks[0];
    long[] meets = step.masks[1];
    long[] due = step.masks[2];
    long[] bars = step.masks[3];
    long missed = 0;
    for (int word = 0; word < state.length; word++) {
      state[word] |= opens[word];
      taken[word] = (state[word] & ~meets[word]) | bars[word];
      missed |= state[word] & due[word];
    }
    if (!barred) {
      int weight = problem.weights[candidate];
      successors.add(taken, problem.heaviest ? -weight : weight, true);
    }
    if (missed == 0) {
      for (int i = 0; i < step.merges.length; i += 2) {
        if (Bits.has(state, step.merges[i])) {
          Bits.clear(state, step.merges[i]);
          Bits.set(state, step.merges[i + 1]);
        }
      }
      successors.add(state, 0, false);
    }
  }
}
