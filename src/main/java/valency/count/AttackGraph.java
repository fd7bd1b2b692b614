package valency.count;

import java.util.Arrays;
import java.util.List;
import valency.base.Budget;
import valency.base.Limits;
import valency.chess.Board;
import valency.chess.Move;

/**
 * The cells of a board as vertices 0, 1, ..., with an arc from each to every cell that it reaches.
 */
public final class AttackGraph {
  private static final int MOST_ARCS = 20_000_000;

  private final Board board;
  private final int[] cells;
  private final int[][] targets;

  public AttackGraph(Board board, List<Move> moves, Budget budget) {
    this.board = board;
    this.cells = board.cells();
    this.targets = new int[cells.length][];
    Targets reach = new Targets(board, moves);
    long arcs = 0;
    for (int vertex = 0; vertex < cells.length; vertex++) {
      budget.check();
      targets[vertex] =
          Arrays.stream(reach.from(cells[vertex])).map(this::vertex).sorted().toArray();
      arcs += targets[vertex].length;
      Limits.require((double) arcs, MOST_ARCS, "attacks in a graph");
    }
  }

  /** The symmetric graph that joins two cells if a piece on either attacks the other. */
  public static AttackGraph conflicts(Board board, List<Move> moves, Budget budget) {
    return new AttackGraph(board, Move.eitherWay(moves, moves), budget);
  }

  public Board board() {
    return board;
  }

  public int size() {
    return cells.length;
  }

  public int cell(int vertex) {
    return cells[vertex];
  }

  /** The vertex of a cell; negative for a missing cell. */
  public int vertex(int cell) {
    return Arrays.binarySearch(cells, cell);
  }

  /** In ascending order. */
  public int[] targets(int vertex) {
    return targets[vertex].clone();
  }

  public boolean attacks(int from, int to) {
    return Arrays.binarySearch(targets[from], to) >= 0;
  }
}
