package valency.chess;

import java.util.List;
import java.util.stream.Stream;

/**
 * Up to {@code range} equal steps in a line.
 *
 * @param backward seen from the target: the move is really made from the far end
 */
public record Move(Vector step, int range, Mode mode, boolean backward) {
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** What the move needs of the cells that it passes. */
  public enum Mode {
    /** Every earlier landing cell is empty. */
    PLAIN,
    /** One leap, whose {@link #leg} is empty. */
    LAME,
    /** Exactly one earlier landing cell is occupied. */
    CANNON,
    /** Just the landing cell before the target is occupied. */
    GRASSHOPPER;

    public boolean hops() {
      return this == CANNON || this == GRASSHOPPER;
    }
  }

  public boolean isUnlimited() {
    return range == UNLIMITED;
  }

  /** The same attack, followed from the attacked cell to the attacker. */
  public Move reversed() {
    return new Move(
        step.negate(), range, mode, (mode == Mode.LAME || mode == Mode.GRASSHOPPER) && !backward);
  }

  /** The cell on which a lame leap is blocked: one step along its long legs. */
  public Vector leg() {
    Vector half = Vector.of(step.dimensions(), axis -> step.leg(axis) / 2);
    return backward ? step.plus(half.negate()) : half;
  }

  /** The moves that attack with no third piece on the board, each as a plain move. */
  public static List<Move> unobstructed(List<Move> moves) {
    return moves.stream()
        .filter(move -> !move.mode.hops())
        .map(move -> new Move(move.step, move.range, Mode.PLAIN, false))
        .distinct()
        .toList();
  }

  /** The moves by which the first piece attacks a cell, or is attacked from it by the second. */
  public static List<Move> eitherWay(List<Move> first, List<Move> second) {
    return Stream.concat(first.stream(), second.stream().map(Move::reversed)).distinct().toList();
  }
}
