package valency.count.graph;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Classes of 0, 1, ... that only ever merge. Each is named by its least member. */
public final class Partition {
  private final int[] parents;

  public Partition(int size) {
    parents = IntStream.range(0, size).toArray();
  }

  public int find(int member) {
    while (parents[member] != member) {
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }

  public void join(int a, int b) {
    int first = find(a);
    int second = find(b);
    parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** In the order of their least members, each in ascending order. */
  public List<int[]> classes() {
    int[][] names = new int[parents.length][];
    Arrays.setAll(names, member -> new int[] {find(member)});
    return Arrays.stream(Graph.transpose(names, parents.length))
        .filter(members -> members.length > 0)
        .toList();
  }
}
