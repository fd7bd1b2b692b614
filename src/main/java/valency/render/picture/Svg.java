package valency.render.picture;

import static java.util.stream.Collectors.joining;
import static valency.render.picture.Picture.number;

import java.util.List;
import java.util.Locale;

/** A picture as SVG, which can also stand inside an HTML page. */
final class Svg {
  private static final double PIXELS_PER_POINT = 2;

  private Svg() {}

  static String of(Picture picture) {
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\""
        + number(picture.width() * PIXELS_PER_POINT)
        + "\" height=\""
        + number(picture.height() * PIXELS_PER_POINT)
        + "\" viewBox=\"0 0 "
        + number(picture.width())
        + " "
        + number(picture.height())
        + "\" font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"round\""
        + " stroke-linejoin=\"round\">\n"
        + "<title>"
        + Markup.escape(picture.title())
        + "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#FFFFFF\"/>\n"
        + picture.marks().stream().map(mark -> "<" + element(mark) + ">\n").collect(joining())
        + "</svg>\n";
  }

  private static String element(Mark mark) {
    String colour = "\"#" + mark.colour().hex() + "\"";
    if (mark instanceof Mark.Box box) {
      return "rect"
          + length("x", box.corner().x())
          + length("y", box.corner().y())
          + length("width", box.width())
          + length("height", box.height())
          + " fill="
          + colour
          + "/";
    } else if (mark instanceof Mark.Disc disc) {
      return "circle"
          + length("cx", disc.centre().x())
          + length("cy", disc.centre().y())
          + length("r", disc.radius())
          + " fill="
          + colour
          + "/";
    } else if (mark instanceof Mark.Polygon polygon) {
      return "polygon" + points(polygon.corners()) + " fill=" + colour + "/";
    } else if (mark instanceof Mark.Line line) {
      return "polyline"
          + points(line.through())
          + length("stroke-width", line.width())
          + (line.dash() > 0 ? length("stroke-dasharray", line.dash()) : "")
          + " fill=\"none\" stroke="
          + colour
          + "/";
    }
    Mark.Label label = (Mark.Label) mark;
    return "text"
        + length("x", label.at().x())
        + length("y", label.baseline())
        + length("font-size", label.size())
        + " text-anchor=\""
        + label.anchor().name().toLowerCase(Locale.ROOT)
        + "\" fill="
        + colour
        + ">"
        + Markup.escape(label.text())
        + "</text";
  }

  private static String length(String name, double value) {
    return " " + name + "=\"" + number(value) + "\"";
  }

  private static String points(List<Mark.Spot> spots) {
    return spots.stream()
        .map(spot -> number(spot.x()) + "," + number(spot.y()))
        .collect(joining(" ", " points=\"", "\""));
  }
}
