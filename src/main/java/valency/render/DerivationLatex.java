package valency.render;

import static java.util.stream.Collectors.joining;

import valency.algebra.Condition;
import valency.algebra.Expr;
import valency.check.Chain;
import valency.check.Derivation;
import valency.derive.LayoutCase;
import valency.notation.Notation;

/** A derivation in LaTeX. */
public final class DerivationLatex {
  private DerivationLatex() {}

  public static String render(Derivation derivation, boolean standalone) {
    StringBuilder body = new StringBuilder();
    for (LayoutCase c : derivation.layouts()) {
      body.append("The layout")
          .append(range(c.when()))
          .append(":\n\\[\\begin{array}{lll}\n\\text{cells} & \\text{degree} \\\\ \\hline\n");
      c.layout()
          .rows()
          .forEach(
              row ->
                  body.append(print(row.cells()))
                      .append(" & ")
                      .append(print(row.degree()))
                      .append(
                          row.each()
                              .map(
                                  each ->
                                      " & "
                                          + print(each.low())
                                          + " \\le "
                                          + each.index()
                                          + " \\le "
                                          + print(each.high()))
                              .orElse(""))
                      .append(" \\\\\n"));
      body.append("\\end{array}\\]\n");
    }
    for (Chain chain : derivation.chains()) {
      body.append("The steps")
          .append(range(chain.when()))
          .append(":\n")
          .append(
              chain.steps().stream()
                  .map(step -> print(step.value()))
                  .collect(joining(" \\\\\n  &= ", "\\begin{align*}\n  &", "\n\\end{align*}\n")));
    }
    body.append("The result:\n\\[ ").append(print(derivation.form().toExpr())).append(" \\]\n");
    return standalone
        ? "\\documentclass{article}\n\\usepackage{amsmath}\n\\begin{document}\n"
            + body
            + "\\end{document}\n"
        : "% Needs \\usepackage{amsmath}\n" + body;
  }

  private static String range(Condition when) {
    return when.isAlways() ? "" : " for $" + Notation.LATEX.print(when) + "$";
  }

  private static String print(Expr e) {
    return Notation.LATEX.print(e);
  }
}
