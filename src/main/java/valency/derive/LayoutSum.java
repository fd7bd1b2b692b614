package valency.derive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import valency.algebra.ClosedForm;
import valency.algebra.Expr;
import valency.algebra.Factored;
import valency.algebra.Op;
import valency.algebra.Part;
import valency.algebra.Polynomial;
import valency.algebra.RationalFunction;
import valency.algebra.Region;
import valency.algebra.Splitter;
import valency.base.Budget;
import valency.symja.Symja;

/**
 * A layout summed in closed form.
 *
 * @param value factored, case by case
 * @param bySymja whether Symja proposed every case, and exact arithmetic confirmed it
 */
public record LayoutSum(ClosedForm form, Expr value, boolean bySymja) {
  /**
   * Σ cells·degree over a divisor, on the given sizes. Where Symja fails or errs, the exact form
   * stands in.
   */
  public static LayoutSum of(Layout layout, Expr divisor, List<Region> sizes, Budget budget) {
    Splitter splitter = new Splitter(budget);
    List<Part> parts = splitter.parts(layout.attacks().over(divisor), sizes);
    ClosedForm form = ClosedForm.of(parts, budget);
    List<Expr.Branch> branches = new ArrayList<>();
    boolean bySymja = true;
    for (ClosedForm.Case c : form.cases()) {
      Optional<Factored> proposal =
          parts.stream()
              .filter(part -> part.exact().filter(c.value()::sameAs).isPresent())
              .max(Comparator.comparingDouble(part -> part.region().size()))
              .flatMap(part -> propose(layout, divisor, part.region(), splitter))
              .filter(factored -> isInLowestTerms(factored, c.value()));
      bySymja &= proposal.isPresent();
      branches.add(
          new Expr.Branch(c.when(), proposal.map(Factored::toExpr).orElseGet(c.value()::factored)));
    }
    return new LayoutSum(
        form, branches.size() == 1 ? branches.get(0).value() : new Expr.Cases(branches), bySymja);
  }

  private static boolean isInLowestTerms(Factored proposal, RationalFunction exact) {
    RationalFunction product = proposal.multipliedOut();
    return product.sameAs(exact) && product.denominator().degree() == exact.denominator().degree();
  }

  /**
   * Symja ignores parity and empty ranges, so floors and limits are settled on one region first.
   */
  private static Optional<Factored> propose(
      Layout layout, Expr divisor, Region region, Splitter splitter) {
    Function<Expr, Optional<Polynomial>> settled =
        e ->
            e.polynomial()
                .or(
                    () -> {
                      List<Part> parts =
                          region.letters().containsAll(e.freeLetters().keySet())
                              ? splitter.parts(e, region)
                              : List.of();
                      return parts.size() == 1
                          ? parts
                              .get(0)
                              .exact()
                              .filter(f -> !f.hasAtoms())
                              .flatMap(RationalFunction::polynomial)
                          : Optional.empty();
                    });
    List<Symja.Summand> summands = new ArrayList<>();
    for (Layout.Row row : layout.rows()) {
      Optional<Polynomial> term = settled.apply(row.cells().times(row.degree()));
      Optional<Symja.Summand> summand =
          row.each().isEmpty()
              ? term.map(Symja.Summand::of)
              : term.flatMap(
                  t ->
                      row.each()
                          .flatMap(
                              each ->
                                  settled
                                      .apply(Op.CEIL.of(each.low()))
                                      .flatMap(
                                          low ->
                                              settled
                                                  .apply(Op.FLOOR.of(each.high()))
                                                  .map(
                                                      high ->
                                                          new Symja.Summand(
                                                              t,
                                                              Optional.of(each.index()),
                                                              low,
                                                              high)))));
      if (summand.isEmpty()) {
        return Optional.empty();
      }
      summands.add(summand.get());
    }
    return settled.apply(divisor).flatMap(below -> Symja.sum(summands, below));
  }
}
