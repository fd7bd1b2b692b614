package valency.count.graph;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import valency.base.Budget;
import valency.base.Limits;
import valency.chess.Board;
import valency.chess.Move;
import valency.count.AttackGraph;

/**
 * The graph of some moves on a board, with the cells numbered so that a sweep has a narrow front.
 */
public final class BoardGraph {
  private static final int MOST_CELLS = 100_000;
  private static final int MOST_ARCS = 1_000_000;

  private final Board board;
  private final Graph graph;
  private final int[] cells;
  private final int[] vertices;

  public BoardGraph(Board board, List<Move> moves, Budget budget) {
    Limits.require(board.size(), MOST_CELLS, "cells of a board that is searched");
    AttackGraph attacks = new AttackGraph(board, moves, budget);
    Limits.require(
        IntStream.range(0, attacks.size()).map(v -> attacks.targets(v).length).sum(),
        MOST_ARCS,
        "moves on a board that is searched");
    Graph plain = Graph.of(attacks.size(), attacks::targets);
    int[] order = Orders.narrow(plain.eitherWay(), board, board.cells(), budget);
    this.board = board;
    this.graph = plain.on(order);
    this.cells = Graph.map(order, attacks::cell);
    this.vertices = Graph.inverse(cells, board.positions());
  }

  public Board board() {
    return board;
  }

  public Graph graph() {
    return graph;
  }

  public int cell(int vertex) {
    return cells[vertex];
  }

  /** Negative for a missing cell. */
  public int vertex(int cell) {
    return vertices[cell];
  }

  public List<Integer> cells(int[] some) {
    return Arrays.stream(some).mapToObj(this::cell).toList();
  }
}
