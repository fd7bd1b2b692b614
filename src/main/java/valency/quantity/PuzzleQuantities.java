package valency.quantity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import valency.chess.Board;

/** The quantities of the classical puzzles. */
final class PuzzleQuantities {
  private static final int SMALL = 12;

  private PuzzleQuantities() {}

  static List<Quantity> all() {
    return Stream.<Quantity[]>of(
            GuardQuantity.values(), RouteQuantity.values(), TilingQuantity.values())
        .flatMap(Arrays::stream)
        .toList();
  }

  /** Whether every puzzle on this board is solved at once, whatever the piece. */
  static boolean isSmall(Board board) {
    return board.size() <= SMALL;
  }
}
