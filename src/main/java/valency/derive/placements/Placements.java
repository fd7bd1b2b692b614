package valency.derive.placements;

import java.util.List;
import java.util.stream.IntStream;
import valency.algebra.Expr;
import valency.algebra.Op;
import valency.base.Budget;
import valency.base.Limits;
import valency.base.OutOfReach;
import valency.chess.BoardFamily;
import valency.chess.Move;
import valency.chess.Vector;
import valency.derive.Derived;

/** Chooses the method that derives the number of placements of k non-attacking pieces. */
public final class Placements {
  private Placements() {}

  /** Throws {@link OutOfReach}, with the reason, where no method applies. */
  public static Derived of(BoardFamily boards, List<Move> attacks, Expr k, Budget budget) {
    if (!boards.shape().isFull()) {
      throw new OutOfReach("placements are derived only on boards with no cell missing");
    }
    List<Move> conflicts = Move.unobstructed(Move.eitherWay(attacks, attacks));
    List<Vector> rides = conflicts.stream().filter(Move::isUnlimited).map(Move::step).toList();
    List<Vector> lines = rides.stream().filter(step -> step.length() == 1).sorted().toList();
    boolean onlyLines =
        !rides.isEmpty()
            && conflicts.stream().allMatch(move -> lines.contains(move.step().direction()));
    if (onlyLines
        && boards.dimensions() == 2
        && lines.size() == 4
        && lines.stream().allMatch(step -> step.axes() == 1)) {
      return new Derived(
          Expr.product(
              List.of(
                  Op.BINOMIAL.of(boards.side(0), k),
                  Op.BINOMIAL.of(boards.side(1), k),
                  Op.FACTORIAL.of(k))),
          "choosing k files, k ranks and a matching between them");
    }
    if (!(k instanceof Expr.Num number)) {
      throw new OutOfReach("placements are derived only for a fixed number of pieces");
    }
    int pieces = number.value().numerator().intValueExact();
    try {
      if (rides.isEmpty()) {
        return new Derived(
            new Leapers(boards, leaps(conflicts), pieces, budget).placements(),
            "the cluster expansion, with connected sets summed by bounding box");
      }
      if (!onlyLines) {
        throw new OutOfReach(
            "three or more pieces are derived only for leapers, and for riders that skip no cell of"
                + " their lines and have no other leap");
      }
      if (!boards.shape().isPlain() || !boards.isCubic() || boards.dimensions() < 2) {
        throw new OutOfReach("three or more riders are derived only on plain squares and cubes");
      }
      // The lines are sorted and come in opposite pairs.
      return Riders.placements(
          lines.subList(lines.size() / 2, lines.size()), boards.sides().get(0), pieces, budget);
    } catch (ArithmeticException overflow) {
      throw new OutOfReach("the derivation needs integers of more than 64 bits");
    }
  }

  private static List<Vector> leaps(List<Move> moves) {
    Limits.require(
        moves.stream().mapToDouble(Move::range).sum(),
        Limits.LEAP,
        "leaps of a piece whose placements are derived");
    return moves.stream()
        .flatMap(move -> IntStream.rangeClosed(1, move.range()).mapToObj(move.step()::times))
        .distinct()
        .sorted()
        .toList();
  }
}
