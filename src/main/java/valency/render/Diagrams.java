package valency.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;

/** Draws a diagram in the format asked for. */
public final class Diagrams {
  /** The formats that {@link #render} can draw in. */
  public static final Set<Format> FORMATS = Set.of(Format.TEXT);

  private Diagrams() {}

  public static byte[] render(Diagram diagram, Style style) {
    return text(diagram, style.colour()).getBytes(UTF_8);
  }

  public static String text(Diagram diagram, boolean colour) {
    return new DiagramText(diagram).render();
  }
}
