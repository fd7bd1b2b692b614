package valency.render;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import valency.chess.Board;
import valency.count.Witness;

/**
 * A board to be drawn, whatever the format.
 *
 * @param numbers a number in each of some cells, shaded as a heat map
 * @param pieces the cells on which a piece stands
 * @param marked the cells that are attacked
 * @param paths lines through cells in order: a route, a tour that ends where it starts, or dominoes
 */
public record Diagram(
    Board board,
    Map<Integer, Integer> numbers,
    Set<Integer> pieces,
    Set<Integer> marked,
    List<List<Integer>> paths) {
  public Diagram {
    numbers = Map.copyOf(numbers);
    pieces = Set.copyOf(pieces);
    marked = Set.copyOf(marked);
    paths = List.copyOf(paths);
  }

  public static Diagram ofValencies(Board board, int[] valencies) {
    return new Diagram(
        board,
        Arrays.stream(board.cells())
            .boxed()
            .collect(Collectors.toMap(cell -> cell, cell -> valencies[cell])),
        Set.of(),
        Set.of(),
        List.of());
  }

  public static Diagram of(Witness witness) {
    List<Integer> cells = witness.cells();
    List<List<Integer>> paths =
        switch (witness.kind()) {
          case PLACEMENT -> List.of();
          case ROUTE -> List.of(cells);
          case CLOSED_TOUR ->
              List.of(Stream.concat(cells.stream(), cells.stream().limit(1)).toList());
          case TILING ->
              IntStream.range(0, cells.size() / 2)
                  .mapToObj(i -> cells.subList(2 * i, 2 * i + 2))
                  .toList();
        };
    return new Diagram(
        witness.board(),
        Map.of(),
        witness.kind() == Witness.Kind.PLACEMENT ? Set.copyOf(cells) : Set.of(),
        Set.of(),
        paths);
  }
}
