package valency.chess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Everything about a board but its sides: what wraps, and which cells are missing. */
public record Shape(Wrap wrap, Colour colour, Set<Vector> removed, boolean withoutDiagonal) {
  public static final Shape PLAIN = new Shape(Wrap.NONE, Colour.BOTH, Set.of(), false);

  public enum Wrap {
    NONE,
    CYLINDER,
    TORUS
  }

  /** The colours in play; a1 is dark. */
  public enum Colour {
    BOTH,
    DARK,
    LIGHT
  }

  public Shape {
    removed = Collections.unmodifiableSet(new TreeSet<>(removed));
  }

  public boolean wraps(int axis) {
    return wrap == Wrap.TORUS || (wrap == Wrap.CYLINDER && axis == 0);
  }

  /** Whether every cell is present. */
  public boolean isFull() {
    return colour == Colour.BOTH && removed.isEmpty() && !withoutDiagonal;
  }

  public boolean isPlain() {
    return equals(PLAIN);
  }

  public boolean has(Vector cell) {
    return hasBeforeRemoval(cell) && !removed.contains(cell);
  }

  boolean hasBeforeRemoval(Vector cell) {
    boolean dark = cell.legs().stream().mapToInt(Integer::intValue).sum() % 2 == 0;
    return (colour == Colour.BOTH || dark == (colour == Colour.DARK))
        && !(withoutDiagonal && new HashSet<>(cell.legs()).size() == 1);
  }

  /** The words that follow the sides, each after a space. */
  String words() {
    List<String> without = new ArrayList<>(withoutDiagonal ? List.of("diagonal") : List.of());
    removed.forEach(cell -> without.add(CellNames.name(cell)));
    return ((wrap == Wrap.NONE ? "" : " " + wrap) + (colour == Colour.BOTH ? "" : " " + colour))
            .toLowerCase(Locale.ROOT)
        + (without.isEmpty() ? "" : " without " + String.join(" ", without));
  }
}
