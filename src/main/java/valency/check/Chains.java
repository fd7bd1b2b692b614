package valency.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import valency.algebra.ClosedForm;
import valency.algebra.Condition;
import valency.algebra.Difference;
import valency.algebra.Expr;
import valency.algebra.Region;
import valency.algebra.Splitter;
import valency.base.Budget;
import valency.derive.LayoutCase;
import valency.derive.LayoutSum;
import valency.notation.Notation;

/** Builds the steps of a derivation, and verifies each against the closed form. */
final class Chains {
  private static final int MOST_CHAINS = 6;

  private final Truth truth;
  private final ClosedForm form;
  private final Budget budget;

  Chains(Truth truth, ClosedForm form, Budget budget) {
    this.truth = truth;
    this.form = form;
    this.budget = budget;
  }

  List<Chain> of(List<LayoutCase> layouts) {
    if (!layouts.isEmpty()) {
      return layouts.size() > MOST_CHAINS
          ? List.of()
          : layouts.stream().map(this::fromLayout).toList();
    }
    return truth
        .derivation()
        .filter(derived -> !derived.rays().isEmpty())
        .map(
            derived ->
                List.of(
                    verified(
                        Condition.always(),
                        List.of(
                            new Chain.Step(
                                "the ways in which each displacement fits", derived.value())))))
        .orElse(List.of());
  }

  private Chain fromLayout(LayoutCase known) {
    Expr divisor = truth.question().quantity().layoutDivisor(truth.question()).orElseThrow();
    List<Region> sizes =
        new Splitter(budget).split(truth.domain().and(known.when()), truth.letters()).yes();
    UnaryOperator<Expr> divided = e -> divisor.equals(Expr.of(1)) ? e : e.over(divisor);
    List<Chain.Step> steps =
        new ArrayList<>(
            List.of(new Chain.Step("cells times degree", divided.apply(known.layout().attacks()))));
    ClosedForm attacks = ClosedForm.of(known.layout().attacks(), sizes, budget);
    if (attacks.cases().size() == 1) {
      steps.add(
          new Chain.Step("sum and expand", divided.apply(attacks.cases().get(0).value().toExpr())));
      steps.add(new Chain.Step("factor", divided.apply(attacks.toExpr())));
    }
    steps.add(
        new Chain.Step("cancel", LayoutSum.of(known.layout(), divisor, sizes, budget).value()));
    return verified(known.when(), steps);
  }

  private Chain verified(Condition when, List<Chain.Step> steps) {
    Map<String, Chain.Step> distinct = new LinkedHashMap<>();
    for (Chain.Step step : steps) {
      Difference difference =
          Difference.of(
              step.value(), form.toExpr(), truth.domain().and(when), truth.letters(), budget);
      if (difference.least().isPresent()) {
        throw new IllegalStateException(
            "the step '" + step.reason() + "' is false at " + difference.least().get());
      }
      if (difference.isZero()) {
        distinct.putIfAbsent(Notation.PLAIN.print(step.value()), step);
      }
    }
    return new Chain(when, List.copyOf(distinct.values()));
  }
}
