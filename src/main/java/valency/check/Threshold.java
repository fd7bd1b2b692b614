package valency.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import valency.algebra.Condition;
import valency.algebra.Difference;
import valency.algebra.Expr;
import valency.algebra.Op;
import valency.algebra.Point;
import valency.algebra.Region;
import valency.algebra.Splitter;
import valency.base.Budget;
import valency.base.OutOfReach;

/** Finds the least size from which an assertion in one letter is true on every size. */
final class Threshold {
  private static final int MOST_OPEN = 1000;

  private Threshold() {}

  /** A range without its bounds: only the residue classes remain. */
  static Condition unbounded(Condition range) {
    return Condition.all(range.conjuncts().stream().filter(Threshold::isPeriodic).toList());
  }

  private static boolean isPeriodic(Condition condition) {
    return withoutResidues(condition.bracket()).freeLetters().isEmpty();
  }

  private static Expr withoutResidues(Expr e) {
    return e instanceof Expr.Call call && call.op() == Op.MOD
        ? Expr.of(0)
        : e.map(Threshold::withoutResidues);
  }

  /**
   * The first of {@code sizes} past every failure; empty if it fails without end, or if that is not
   * known.
   */
  static Optional<Point> of(Assertion assertion, Condition sizes, Budget budget) {
    if (assertion.letters().size() != 1) {
      return Optional.empty();
    }
    try {
      Difference difference = assertion.difference(budget);
      if (difference.endless()
          || difference.openRegions().stream().mapToDouble(Region::size).sum() > MOST_OPEN) {
        return Optional.empty();
      }
      Optional<Point> last = difference.greatest();
      Deque<Point> open = new ArrayDeque<>();
      Region.points(difference.openRegions()).forEach(open::push);
      for (Point size : open) {
        if (last.isPresent() && size.compareTo(last.get()) <= 0) {
          break;
        }
        Assertion.Outcome outcome = assertion.at(size, budget);
        if (outcome.equals(new Assertion.Outcome.Agrees(false))) {
          return Optional.empty();
        }
        last = outcome instanceof Assertion.Outcome.Differs ? Optional.of(size) : last;
      }
      Condition after =
          last.map(
                  size ->
                      Expr.letter(assertion.letters().get(0))
                          .atLeast(Expr.of(size.total()).plus(1)))
              .orElse(Condition.always());
      List<Region> rest = new Splitter(budget).split(after.and(sizes), assertion.letters()).yes();
      return rest.stream().allMatch(Region::isFinite)
          ? Optional.empty()
          : Optional.of(Region.least(rest));
    } catch (OutOfReach beyond) {
      return Optional.empty();
    }
  }
}
