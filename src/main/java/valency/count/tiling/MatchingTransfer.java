package valency.count.tiling;

import java.util.Arrays;
import java.util.stream.IntStream;
import valency.count.graph.Graph;
import valency.count.sweep.Bits;
import valency.count.sweep.Slots;
import valency.count.sweep.Transfer;

/**
 * Gives each vertex in turn a later partner. A state says which vertices ahead have one already.
 */
final class MatchingTransfer implements Transfer {
  private final int[] slotOf;
  private final int[][] partners;
  private final int words;

  MatchingTransfer(Graph graph) {
    slotOf = new int[graph.size()];
    partners = new int[graph.size()][];
    Arrays.fill(slotOf, -1);
    Slots slots = new Slots();
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      IntStream.Builder later = IntStream.builder();
      for (int other : graph.neighbours(vertex)) {
        if (other > vertex) {
          slotOf[other] = slotOf[other] < 0 ? slots.take() : slotOf[other];
          later.add(slotOf[other]);
        }
      }
      partners[vertex] = later.build().toArray();
      if (slotOf[vertex] >= 0) {
        slots.release(slotOf[vertex]);
      }
    }
    words = Bits.words(slots.width());
  }

  @Override
  public int steps() {
    return slotOf.length;
  }

  @Override
  public int words() {
    return words;
  }

  @Override
  public void expand(int vertex, long[] state, Successors successors) {
    if (slotOf[vertex] >= 0 && Bits.has(state, slotOf[vertex])) {
      Bits.clear(state, slotOf[vertex]);
      successors.add(state, 0, false);
      return;
    }
    for (int slot : partners[vertex]) {
      if (!Bits.has(state, slot)) {
        Bits.set(state, slot);
        successors.add(state, 0, true);
        Bits.clear(state, slot);
      }
    }
  }
}
