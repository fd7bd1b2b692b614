package valency.render.picture;

import java.util.List;

/** One stroke of a picture. Lengths are in points; y grows downwards. */
public sealed interface Mark {
  Tint colour();

  record Spot(double x, double y) {}

  record Box(Spot corner, double width, double height, Tint colour) implements Mark {}

  record Disc(Spot centre, double radius, Tint colour) implements Mark {}

  record Polygon(List<Spot> corners, Tint colour) implements Mark {}

  /** With round ends; {@code dash} is the length of its dashes, or 0 for a solid line. */
  record Line(List<Spot> through, double width, double dash, Tint colour) implements Mark {}

  /** Text whose capitals are centred on the height of {@code at}. */
  record Label(Spot at, String text, double size, Anchor anchor, Tint colour) implements Mark {
    /** A generous mean width of a character, in units of the size. */
    public static final double WIDTH = 0.58;

    double baseline() {
      return at.y() + 0.35 * size;
    }
  }

  enum Anchor {
    START,
    MIDDLE,
    END
  }
}
