package valency.count.route;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import valency.count.graph.Graph;

/** The edges of an undirected graph, numbered in the order of their lower ends. */
final class Edges {
  final int[] lower;
  final int[] upper;

  /** The edges at each vertex, in ascending order. */
  final int[][] at;

  Edges(Graph graph) {
    int[][] ends =
        IntStream.range(0, graph.size())
            .boxed()
            .flatMap(
                v ->
                    Arrays.stream(graph.neighbours(v))
                        .filter(w -> w > v)
                        .mapToObj(w -> new int[] {v, w}))
            .toArray(int[][]::new);
    lower = Arrays.stream(ends).mapToInt(pair -> pair[0]).toArray();
    upper = Arrays.stream(ends).mapToInt(pair -> pair[1]).toArray();
    at = Graph.transpose(ends, graph.size());
  }

  int size() {
    return lower.length;
  }

  int other(int edge, int end) {
    return lower[edge] + upper[edge] - end;
  }

  Graph subgraph(IntPredicate kept) {
    return Graph.of(
        at.length, v -> Arrays.stream(at[v]).filter(kept).map(edge -> other(edge, v)).toArray());
  }
}
