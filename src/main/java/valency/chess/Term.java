package valency.chess;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * One term of Betza's notation.
 *
 * @param leap the legs that are not zero, in ascending order
 * @param directions the steps allowed on a flat board; empty for every order and sign
 * @param neighbours whether it stands for every neighbouring direction, as a king's step does
 */
record Term(
    List<Integer> leap,
    Set<Vector> directions,
    boolean neighbours,
    int range,
    Move.Mode mode,
    boolean moves,
    boolean captures) {
  Term everyNeighbour() {
    return new Term(leap, directions, true, range, mode, moves, captures);
  }

  List<Move> on(int dimensions) {
    SortedSet<Vector> steps =
        new TreeSet<>(directions.isEmpty() ? arrangements(leap, dimensions) : directions);
    for (int axes = 3; neighbours && axes <= dimensions; axes++) {
      steps.addAll(arrangements(Collections.nCopies(axes, 1), dimensions));
    }
    return steps.stream().map(step -> new Move(step, range, mode, false)).toList();
  }

  /** The leap padded with zeros, in every order and with every sign. */
  static Set<Vector> arrangements(List<Integer> leap, int dimensions) {
    Set<Vector> placed = Set.of(Vector.of(dimensions, axis -> 0));
    for (int leg : leap) {
      Set<Vector> longer = new HashSet<>();
      for (Vector vector : placed) {
        for (int axis = 0; axis < dimensions; axis++) {
          int free = axis;
          if (vector.leg(axis) == 0) {
            Vector step = Vector.of(dimensions, i -> i == free ? leg : 0);
            longer.add(vector.plus(step));
            longer.add(vector.plus(step.negate()));
          }
        }
      }
      placed = longer;
    }
    return placed;
  }

  String describe() {
    String steps =
        !directions.isEmpty()
            ? new TreeSet<>(directions).stream().map(Vector::toString).collect(joining(" "))
                + " only"
            : new Vector(leap.size() == 1 ? List.of(0, leap.get(0)) : leap).toString();
    String verb =
        switch (mode) {
          case PLAIN -> range == 1 ? "leaps " : "rides ";
          case LAME -> "leaps, unless blocked, ";
          case CANNON -> "passes one piece along ";
          case GRASSHOPPER -> "lands just behind one piece along ";
        };
    return verb
        + steps
        + (range == 1 || range == Move.UNLIMITED ? "" : " up to " + range + " times")
        + (!captures ? " without capturing" : !moves ? " to capture" : "");
  }
}
