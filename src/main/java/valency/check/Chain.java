package valency.check;

import java.util.List;
import valency.algebra.Condition;
import valency.algebra.Expr;

/** Expressions that each equal the quantity wherever {@code when} holds; each was verified. */
public record Chain(Condition when, List<Step> steps) {
  /** {@code reason} says how it follows from the step before. */
  public record Step(String reason, Expr value) {}

  public Chain {
    steps = List.copyOf(steps);
  }
}
