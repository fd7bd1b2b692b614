package valency.render;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import valency.chess.Board;
import valency.chess.Piece;

/** The valencies of a board, for programs. */
public final class BoardData {
  private BoardData() {}

  /**
   * {@code attack} is the diagram of one piece and the cells that it attacks, if one was asked for.
   */
  public static Fields of(Piece piece, Board board, int[] valencies, Optional<Diagram> attack) {
    Fields cells = new Fields();
    SortedMap<Integer, Integer> layout = new TreeMap<>();
    for (int cell : board.cells()) {
      cells.with(board.name(cell), String.valueOf(valencies[cell]));
      layout.merge(valencies[cell], 1, Integer::sum);
    }
    return new Fields()
        .with("piece", piece.name())
        .with("board", board.toString())
        .with("from", attack.map(diagram -> board.name(diagram.pieces().iterator().next())))
        .with(
            "attacked",
            attack.map(diagram -> diagram.marked().stream().sorted().map(board::name).toList()))
        .with(
            "layout",
            layout.entrySet().stream()
                .map(
                    row ->
                        new Fields()
                            .with("cells", row.getValue().toString())
                            .with("degree", row.getKey().toString()))
                .toList())
        .with("valencies", cells);
  }
}
