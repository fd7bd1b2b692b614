package valency.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import valency.algebra.ClosedForm;
import valency.algebra.Condition;
import valency.algebra.Difference;
import valency.algebra.Expr;
import valency.algebra.Op;
import valency.algebra.Part;
import valency.algebra.RationalFunction;
import valency.algebra.Region;
import valency.algebra.Splitter;
import valency.base.Budget;
import valency.derive.Derived;
import valency.derive.Layout;
import valency.derive.LayoutCase;
import valency.derive.LayoutSum;
import valency.derive.Ray;
import valency.notation.Notation;
import valency.quantity.Question;

/**
 * Chooses the ranges and first steps of a derivation, and verifies each step against the closed
 * form.
 */
final class Chains {
  /** Nobody reads more cases than this step by step. */
  private static final int MOST_CHAINS = 6;

  private static final int MOST_REGIONS = 60;

  private final Truth truth;
  private final Question question;
  private final ClosedForm form;
  private final Budget budget;
  private final Splitter splitter;

  Chains(Truth truth, ClosedForm form, Budget budget) {
    this.truth = truth;
    this.question = truth.question();
    this.form = form;
    this.budget = budget;
    this.splitter = new Splitter(budget);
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
        .map(this::fromRays)
        .orElse(List.of());
  }

  private Chain fromLayout(LayoutCase known) {
    Layout layout = known.layout();
    Expr divisor = question.quantity().layoutDivisor(question).orElseThrow();
    List<Region> sizes = sizes(known.when());
    Working working = new Working(divisor, false, budget);
    List<Chain.Step> steps = new ArrayList<>();
    if (question.isProbability()
        && divisor instanceof Expr.Mul pairs
        && pairs.factors().size() == 2) {
      Expr chances =
          Expr.sum(
              layout.rows().stream()
                  .map(
                      row ->
                          row.sum(
                              row.cells()
                                  .over(pairs.factors().get(0))
                                  .times(row.degree().over(pairs.factors().get(1)))))
                  .toList());
      steps.add(new Chain.Step("total probability", chances));
    }
    steps.add(
        working.step(
            steps.isEmpty() ? "cells times degree" : "common denominator", layout.attacks()));
    steps.addAll(working.from(settled(layout.attacks(), sizes)));
    steps.add(new Chain.Step("cancel", LayoutSum.of(layout, divisor, sizes, budget).value()));
    return verified(known.when(), steps);
  }

  private List<Chain> fromRays(Derived derived) {
    Chain.Step first = new Chain.Step("sum over the rays", derived.value());
    Expr attacks = Expr.sum(derived.rays().stream().map(Ray::share).toList());
    Optional<Working> working = Working.around(attacks, derived.value(), budget);
    List<Condition> ranges = ranges(attacks);
    if (working.isEmpty() || ranges.isEmpty()) {
      return List.of(verified(Condition.always(), List.of(first)));
    }
    List<Chain> chains = new ArrayList<>();
    for (Condition when : ranges) {
      List<Region> sizes = sizes(when);
      Expr settled = settled(attacks, sizes);
      List<Chain.Step> steps =
          new ArrayList<>(List.of(first, working.get().step("use the range", settled)));
      steps.addAll(working.get().from(settled));
      ClosedForm result = ClosedForm.of(form.toExpr(), sizes, budget);
      if (result.cases().size() == 1) {
        steps.add(
            new Chain.Step(steps.size() > 2 ? "cancel" : "sum in closed form", result.toExpr()));
      }
      chains.add(verified(when, steps));
    }
    return chains;
  }

  private List<Region> sizes(Condition when) {
    return splitter.split(truth.domain().and(when), truth.letters()).yes();
  }

  /**
   * The ranges of large boards on which no floor, minimum or empty sum is left; none if they are
   * many.
   */
  private List<Condition> ranges(Expr attacks) {
    List<Region> regions = splitter.split(question.boards().exists(), truth.letters()).yes();
    for (Expr kink : kinks(attacks, new LinkedHashSet<>())) {
      regions =
          splitter.parts(kink, regions).stream()
              .map(Part::region)
              .filter(
                  region ->
                      truth.letters().stream()
                          .allMatch(letter -> region.greatest(letter).isEmpty()))
              .toList();
      if (regions.size() > MOST_REGIONS) {
        return List.of();
      }
    }
    return regions.size() > MOST_CHAINS
        ? List.of()
        : regions.stream()
            .sorted(Comparator.comparing(Region::least))
            .map(region -> shortened(region.toCondition()))
            .filter(when -> !Splitter.isEmpty(truth.domain().and(when), truth.letters()))
            .toList();
  }

  private Set<Expr> kinks(Expr e, Set<Expr> found) {
    if (isKink(e)) {
      found.add(e);
      return found;
    }
    e.children().forEach(child -> kinks(child, found));
    if (e instanceof Expr.Sum sum) {
      found.add(Op.MAX.of(Expr.of(0), sum.high().minus(sum.low()).plus(1)));
    }
    return found;
  }

  /**
   * Whether it is a function of the size alone that may be a different polynomial on each range.
   */
  private boolean isKink(Expr e) {
    return (e instanceof Expr.Call || e instanceof Expr.Cases)
        && truth.letters().containsAll(e.freeLetters().keySet());
  }

  /** Without the conditions that the others imply. */
  private Condition shortened(Condition when) {
    List<Condition> kept = new ArrayList<>(when.conjuncts());
    for (Condition part : when.conjuncts()) {
      kept.remove(part);
      if (!Splitter.isEmpty(
          truth.domain().and(Condition.all(kept)).and(part.negate()), truth.letters())) {
        kept.add(part);
      }
    }
    return Condition.all(kept);
  }

  /** Replaces each kink that is one polynomial on these sizes by that polynomial. */
  private Expr settled(Expr e, List<Region> sizes) {
    if (!isKink(e)) {
      return e.map(child -> settled(child, sizes));
    }
    List<Optional<RationalFunction>> values =
        splitter.parts(e, sizes).stream().map(Part::exact).distinct().toList();
    return values.size() != 1
        ? e
        : values
            .get(0)
            .filter(value -> !value.hasAtoms())
            .flatMap(RationalFunction::polynomial)
            .map(Working::compact)
            .orElse(e);
  }

  /**
   * Keeps the steps that are proved. The first and the last come from the deriver, so a fault in
   * them is an error; those between are only proposals, which may fail where a sum is empty.
   */
  private Chain verified(Condition when, List<Chain.Step> steps) {
    Expr result = form.toExpr();
    List<Chain.Step> kept = new ArrayList<>();
    List<String> printed = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      Chain.Step step = steps.get(i);
      String text = Notation.PLAIN.print(step.value());
      if (printed.contains(text)) {
        // What was done since it first stood there led nowhere.
        kept.subList(printed.indexOf(text) + 1, kept.size()).clear();
        printed.subList(kept.size(), printed.size()).clear();
        continue;
      }
      Difference difference =
          Difference.of(step.value(), result, truth.domain().and(when), truth.letters(), budget);
      if (difference.isZero()) {
        kept.add(step);
        printed.add(text);
      } else if (difference.least().isPresent() && (i == 0 || step.reason().equals("cancel"))) {
        throw new IllegalStateException(
            "the step '" + step.reason() + "' is false at " + difference.least().get());
      }
    }
    return new Chain(when, kept);
  }
}
