package valency.count;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import valency.chess.Board;
import valency.chess.Move;
import valency.chess.Piece;
import valency.chess.Shape;
import valency.chess.Vector;

/** A small random piece and board, with its moves as bit masks for plain enumeration. */
@SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
record Sample(Board board, List<Move> moves, String piece, int[] cells, long[] targets) {
  private static final String[] TERMS =
      "W F N D A C Z R B K Q NN DD R2 fW fF fR bW sW frF rW lW fsN bN fhN rR vR blF".split(" ", -1);

  static Sample random(Random random, int mostCells) {
    while (true) {
      boolean cube = random.nextInt(8) == 0;
      Vector sides = Vector.of(cube ? 3 : 2, axis -> 1 + random.nextInt(cube ? 3 : 6));
      Set<Vector> removed = new HashSet<>();
      while (random.nextInt(4) == 0) {
        removed.add(Vector.of(sides.dimensions(), axis -> random.nextInt(sides.leg(axis))));
      }
      Board board =
          new Board(
              sides,
              new Shape(
                  List.of(Shape.Wrap.values()).get(Math.max(0, random.nextInt(5) - 2)),
                  List.of(Shape.Colour.values()).get(Math.max(0, random.nextInt(10) - 7)),
                  removed,
                  random.nextInt(12) == 0));
      String piece =
          Stream.generate(() -> TERMS[random.nextInt(cube ? 14 : TERMS.length)])
              .limit(1 + random.nextInt(3))
              .collect(joining("+"));
      if (board.size() <= mostCells && (2 * board.size() > mostCells || random.nextInt(6) == 0)) {
        return of(piece, board);
      }
    }
  }

  static Sample of(String piece, Board board) {
    List<Move> moves = Piece.of(piece).attacks(board.dimensions());
    int[] cells = board.cells();
    Targets reach = new Targets(board, moves);
    long[] targets =
        Arrays.stream(cells)
            .mapToLong(
                cell ->
                    Arrays.stream(reach.from(cell))
                        .mapToLong(target -> 1L << Arrays.binarySearch(cells, target))
                        .sum())
            .toArray();
    return new Sample(board, moves, piece, cells, targets);
  }

  int size() {
    return cells.length;
  }

  long all() {
    return (1L << size()) - 1;
  }

  boolean reaches(int from, int to) {
    return (targets[from] >> to & 1) != 0;
  }

  @Override
  public String toString() {
    return piece + " on " + board;
  }
}
