package valency.render;

import valency.check.Derivation;
import valency.render.latex.Article;

/** A derivation in LaTeX. */
public final class DerivationLatex {
  private DerivationLatex() {}

  /** A whole document, or a fragment that names the packages it needs. */
  public static String render(Derivation derivation, boolean standalone) {
    return Article.of(derivation, standalone);
  }
}
