package valency.count.placements;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A graph whose independent sets are counted, with its vertices in the order of the search. A
 * vertex is a cell, or a set of cells that are occupied together.
 */
final class Graph {
  private final int[][] neighbours;
  private final int[] weights;
  private final int[] room;
  private final double bits;

  /** Each list of neighbours ascends. */
  Graph(int[][] neighbours, int[] weights) {
    this.neighbours = neighbours;
    this.weights = weights;
    this.room = new int[size() + 1];
    // Cuts the order into cliques, each of which holds one vertex of an independent set at most.
    double choices = 0;
    for (int end = size(), v = end - 1; v >= 0; v--) {
      int next = Arrays.binarySearch(neighbours[v], v + 1);
      int last = next + end - v - 2;
      if (next < 0 || last >= neighbours[v].length || neighbours[v][last] != end - 1) {
        end = v + 1;
      }
      room[v] = Math.max(room[v + 1], room[end] + weights[v]);
      choices += Math.log((end - v + 1.0) / (end - v));
    }
    this.bits = choices / Math.log(2);
  }

  int size() {
    return weights.length;
  }

  /** The number of pieces on a vertex. */
  int weight(int vertex) {
    return weights[vertex];
  }

  /** A bound on the pieces that fit on this vertex and those after it. */
  int room(int vertex) {
    return room[vertex];
  }

  /** A bound on the length in bits of the number of independent sets of at most k vertices. */
  int bits(int k) {
    return 2 + (int) Math.min(bits, k * Math.log(size() + 1.0) / Math.log(2));
  }

  /** The neighbours that come after a vertex. */
  IntStream later(int vertex) {
    return Arrays.stream(neighbours[vertex]).filter(other -> other > vertex);
  }

  boolean joins(int vertex, int other) {
    return Arrays.binarySearch(neighbours[vertex], other) >= 0;
  }

  /** The graph whose vertices are these disjoint groups; vertices in no group are left out. */
  Graph merged(List<int[]> groups) {
    Map<Integer, Integer> groupOf = new HashMap<>();
    for (int i = 0; i < groups.size(); i++) {
      for (int vertex : groups.get(i)) {
        groupOf.put(vertex, i);
      }
    }
    return new Graph(
        groups.stream()
            .map(
                group ->
                    Arrays.stream(group)
                        .flatMap(v -> Arrays.stream(neighbours[v]))
                        .map(v -> groupOf.getOrDefault(v, -1))
                        .filter(v -> v >= 0)
                        .sorted()
                        .distinct()
                        .toArray())
            .toArray(int[][]::new),
        groups.stream().mapToInt(group -> Arrays.stream(group).map(this::weight).sum()).toArray());
  }

  /** The graph on some vertices, in the order given. */
  Graph on(IntStream vertices) {
    return merged(vertices.mapToObj(v -> new int[] {v}).toList());
  }

  /** The vertices of each connected component, in ascending order. */
  List<int[]> components() {
    List<int[]> components = new ArrayList<>();
    boolean[] seen = new boolean[size()];
    int[] queue = new int[size()];
    for (int start = 0; start < size(); start++) {
      if (seen[start]) {
        continue;
      }
      int end = 0;
      queue[end++] = start;
      seen[start] = true;
      for (int i = 0; i < end; i++) {
        for (int next : neighbours[queue[i]]) {
          if (!seen[next]) {
            seen[next] = true;
            queue[end++] = next;
          }
        }
      }
      components.add(Arrays.stream(queue, 0, end).sorted().toArray());
    }
    return components;
  }
}
