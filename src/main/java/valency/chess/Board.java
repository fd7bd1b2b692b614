package valency.chess;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import valency.base.Limits;

/** One board. Cells are numbered from 0 along the files first; a missing cell keeps its number. */
public final class Board {
  /** What {@link #step} gives for a step that leaves the board. */
  public static final int OUTSIDE = -1;

  private final Vector sides;
  private final Shape shape;
  private final int[] lengths;
  private final int positions;
  private final BitSet present = new BitSet();

  public Board(Vector sides, Shape shape) {
    this.sides = sides;
    this.shape = shape;
    this.lengths = sides.toArray();
    double volume = Arrays.stream(lengths).asDoubleStream().reduce(1, (a, b) -> a * b);
    Limits.require(volume, Limits.BOARD_CELLS, "cells of a board that is enumerated");
    this.positions = (int) volume;
    present.set(0, positions);
    for (int cell = 0; !shape.isFull() && cell < positions; cell++) {
      present.set(cell, shape.has(coordinates(cell)));
    }
  }

  /** A plain board. */
  public static Board of(int... sides) {
    return new Board(Vector.of(sides), Shape.PLAIN);
  }

  public Vector sides() {
    return sides;
  }

  public int side(int axis) {
    return lengths[axis];
  }

  public int dimensions() {
    return lengths.length;
  }

  public Shape shape() {
    return shape;
  }

  /** The product of the sides: cell numbers lie below it. */
  public int positions() {
    return positions;
  }

  /** The number of cells on which a piece may stand. */
  public int size() {
    return present.cardinality();
  }

  /** The cells on which a piece may stand, in ascending order. */
  public int[] cells() {
    return present.stream().toArray();
  }

  public boolean has(int cell) {
    return cell != OUTSIDE && present.get(cell);
  }

  public Vector coordinates(int cell) {
    int[] legs = new int[lengths.length];
    for (int axis = 0; axis < legs.length; axis++) {
      legs[axis] = cell % lengths[axis];
      cell /= lengths[axis];
    }
    return Vector.of(legs);
  }

  /** The number of the cell with these coordinates, or {@link #OUTSIDE}. */
  public int cell(Vector coordinates) {
    boolean inside =
        IntStream.range(0, lengths.length)
            .allMatch(axis -> coordinates.leg(axis) >= 0 && coordinates.leg(axis) < lengths[axis]);
    return inside ? step(0, coordinates) : OUTSIDE;
  }

  public String name(int cell) {
    return CellNames.name(coordinates(cell));
  }

  /**
   * Where a step from a cell lands, wrapping where the board does; the cell may be a missing one.
   */
  public int step(int cell, Vector step) {
    return step(cell, step.toArray());
  }

  /** The same, for an inner loop. */
  public int step(int cell, int[] step) {
    int target = 0;
    int stride = 1;
    for (int axis = 0; axis < lengths.length; axis++) {
      int side = lengths[axis];
      int position = cell % side + step[axis];
      if (position < 0 || position >= side) {
        if (!shape.wraps(axis)) {
          return OUTSIDE;
        }
        position = Math.floorMod(position, side);
      }
      target += position * stride;
      stride *= side;
      cell /= side;
    }
    return target;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that && sides.equals(that.sides) && shape.equals(that.shape);
  }

  @Override
  public int hashCode() {
    return Objects.hash(sides, shape);
  }

  @Override
  public String toString() {
    return sides.legs().stream().map(String::valueOf).collect(joining("x")) + shape.words();
  }
}
