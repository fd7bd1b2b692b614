package valency.count;

import java.util.List;
import valency.chess.Board;

/**
 * Evidence for a value on one board.
 *
 * @param cells the occupied cells of a placement; the cells of a route or tour in order, where a
 *     closed tour does not repeat its start; or the two cells of each domino in turn
 */
public record Witness(Kind kind, Board board, List<Integer> cells) {
  public enum Kind {
    PLACEMENT,
    ROUTE,
    CLOSED_TOUR,
    TILING
  }

  public Witness {
    cells = List.copyOf(cells);
  }
}
