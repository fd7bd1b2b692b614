package valency.render.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.List;
import valency.render.Style;
import valency.render.latex.Tex;

/**
 * Marks on a white ground, later ones above. {@code title} describes it to those who cannot see it.
 */
public record Picture(String title, double width, double height, List<Mark> marks) {
  public Picture {
    marks = List.copyOf(marks);
  }

  public byte[] render(Style style) {
    return switch (style.format()) {
      case SVG -> svg().getBytes(UTF_8);
      case PNG -> Png.of(this);
      case LATEX ->
          Tex.wrap(
                  tikz(Tex.lineWidth(style.standalone()), Tex.PICTURE_HEIGHT),
                  style.standalone(),
                  "tikz")
              .getBytes(UTF_8);
      default -> throw new IllegalArgumentException("not a picture's format: " + style.format());
    };
  }

  public String svg() {
    return Svg.of(this);
  }

  /** A tikzpicture, shrunk if need be to fit so many points. */
  public String tikz(double mostWidth, double mostHeight) {
    return Tikz.of(this, Math.min(1, Math.min(mostWidth / width, mostHeight / height)));
  }

  /** A length with no more digits than can be seen. */
  static String number(double length) {
    return BigDecimal.valueOf(Math.round(length * 100), 2).stripTrailingZeros().toPlainString();
  }
}
