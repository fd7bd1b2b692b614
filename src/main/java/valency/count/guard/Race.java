package valency.count.guard;

import org.jspecify.annotations.Nullable;
import valency.base.Budget;
import valency.count.sweep.Sweep;

/**
 * Lets a sweep keep pace with a search. Either can win by many orders of magnitude: the search
 * where bounds are sharp, the sweep where the front is narrow or the solutions are many. Work is
 * counted, not timed, so the same one wins on every run.
 */
final class Race {
  private static final int WORK_PER_TURN = 100_000;
  private static final int WORK_PER_STATE = 30;

  private final Standing standing;
  private final Budget budget;
  private @Nullable Sweep sweep;
  private boolean started;
  private boolean over;
  private long work;

  Race(Standing standing, Budget budget) {
    this.standing = standing;
    this.budget = budget;
  }

  /** Reports steps of the search's inner loops. True if the sweep has settled the problem. */
  boolean lostAfter(int steps) {
    work += steps;
    if (work >= WORK_PER_TURN) {
      turn(work / WORK_PER_STATE);
      work = 0;
    }
    return over;
  }

  boolean isLost() {
    return over;
  }

  /** Runs the sweep alone. True if it has settled the problem. */
  boolean finish() {
    do {
      turn(WORK_PER_TURN);
    } while (sweep != null);
    return over;
  }

  private void turn(long states) {
    budget.check();
    if (!started) {
      started = true;
      sweep =
          ChoiceTransfer.of(standing.problem(), budget)
              .map(rules -> new Sweep(rules, true, budget))
              .orElse(null);
    }
    if (sweep != null) {
      over = sweep.advance(states);
      if (over) {
        sweep
            .cheapest()
            .ifPresent(best -> standing.settle(best.taken().stream().toArray(), best.ways()));
      }
      if (over || sweep.hasSplit()) {
        sweep = null;
      }
    }
  }
}
