package valency.render.picture;

import static java.util.stream.Collectors.joining;
import static valency.render.picture.Picture.number;

import java.util.List;
import valency.render.latex.Tex;

/** A picture as TikZ. Its colours are defined inside it, so it can be pasted anywhere. */
final class Tikz {
  /** The size at which labels are set before they are scaled; every TeX has fonts of this size. */
  private static final int FONT = 10;

  private final double scale;

  private Tikz(double scale) {
    this.scale = scale;
  }

  static String of(Picture picture, double scale) {
    Tikz tikz = new Tikz(scale);
    return "\\begin{tikzpicture}[x=1pt, y=-1pt, line cap=round, line join=round, inner sep=0pt,\n"
        + "    font=\\fontsize{"
        + FONT
        + "}{"
        + FONT
        + "}\\sffamily]\n"
        + picture.marks().stream()
            .map(mark -> mark.colour().hex())
            .distinct()
            .map(hex -> "\\definecolor{c" + hex + "}{HTML}{" + hex + "}\n")
            .collect(joining())
        + "\\useasboundingbox (0,0) rectangle "
        + tikz.spot(new Mark.Spot(picture.width(), picture.height()))
        + ";\n"
        + picture.marks().stream().map(mark -> tikz.path(mark) + ";\n").collect(joining())
        + "\\end{tikzpicture}\n";
  }

  private String path(Mark mark) {
    String colour = "[c" + mark.colour().hex();
    if (mark instanceof Mark.Box box) {
      return "\\fill"
          + colour
          + "] "
          + spot(box.corner())
          + " rectangle +"
          + spot(new Mark.Spot(box.width(), box.height()));
    } else if (mark instanceof Mark.Disc disc) {
      return "\\fill"
          + colour
          + "] "
          + spot(disc.centre())
          + " circle ("
          + length(disc.radius())
          + ")";
    } else if (mark instanceof Mark.Polygon polygon) {
      return "\\fill" + colour + "] " + through(polygon.corners()) + " -- cycle";
    } else if (mark instanceof Mark.Line line) {
      return "\\draw"
          + colour
          + ", line width="
          + length(line.width())
          + (line.dash() > 0
              ? ", dash pattern=on " + length(line.dash()) + " off " + length(line.dash())
              : "")
          + "] "
          + through(line.through());
    }
    Mark.Label label = (Mark.Label) mark;
    String anchor =
        switch (label.anchor()) {
          case START -> "base west";
          case MIDDLE -> "base";
          case END -> "base east";
        };
    return "\\node"
        + colour
        + ", anchor="
        + anchor
        + ", scale="
        + number(Math.max(0.05, label.size() * scale / FONT))
        + "] at "
        + spot(new Mark.Spot(label.at().x(), label.baseline()))
        + " {"
        + Tex.escape(label.text())
        + "}";
  }

  private String through(List<Mark.Spot> spots) {
    return spots.stream().map(this::spot).collect(joining(" -- "));
  }

  private String spot(Mark.Spot spot) {
    return "(" + number(spot.x() * scale) + "," + number(spot.y() * scale) + ")";
  }

  private String length(double points) {
    return number(points * scale) + "pt";
  }
}
