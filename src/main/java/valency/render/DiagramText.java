package valency.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import valency.chess.Board;
import valency.chess.CellNames;

/** A diagram as a grid of text, a level at a time where the board has more than two axes. */
final class DiagramText {

  private final Board board;
  private final Map<Integer, String> labels = new HashMap<>();

  DiagramText(Diagram diagram) {

    this.board = diagram.board();
    diagram.numbers().forEach((cell, number) -> labels.put(cell, number.toString()));
    diagram.marked().forEach(cell -> labels.put(cell, "x"));
    diagram.pieces().forEach(cell -> labels.put(cell, "@"));
    // The cells of one path are numbered in order; each of several paths has its own number.
    for (int path = 0; path < diagram.paths().size(); path++) {
      List<Integer> cells = diagram.paths().get(path);
      for (int i = 0; i < cells.size(); i++) {
        labels.putIfAbsent(
            cells.get(i), String.valueOf(1 + (diagram.paths().size() == 1 ? i : path)));
      }
    }
  }

  String render() {
    int files = board.side(0);
    int ranks = board.side(1);
    int width =
        1
            + Math.max(
                CellNames.file(files - 1).length(),
                labels.values().stream().mapToInt(String::length).max().orElse(1));
    int margin = String.valueOf(ranks).length();
    StringBuilder out = new StringBuilder();
    for (int level = 0; level < board.positions(); level += files * ranks) {
      if (board.dimensions() > 2) {
        out.append(level == 0 ? "" : "\n")
            .append("level ")
            .append(board.name(level).substring("a1.".length()))
            .append('\n');
      }
      for (int rank = ranks - 1; rank >= 0; rank--) {
        out.append(padded(String.valueOf(rank + 1), margin)).append(" |");
        for (int cell = level + rank * files; cell < level + (rank + 1) * files; cell++) {
          out.append(padded(board.has(cell) ? labels.getOrDefault(cell, ".") : "", width));
        }
        out.append('\n');
      }
      out.append(" ".repeat(margin))
          .append(" +")
          .append("-".repeat(files * width))
          .append('\n')
          .append(" ".repeat(margin + 2));
      IntStream.range(0, files).forEach(file -> out.append(padded(CellNames.file(file), width)));
      out.append('\n');
    }
    return out.toString();
  }

  private static String padded(String text, int width) {
    return " ".repeat(width - text.length()) + text;
  }
}
