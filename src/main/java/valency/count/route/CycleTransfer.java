package valency.count.route;

import java.util.Arrays;
import java.util.stream.IntStream;
import valency.count.sweep.Slots;
import valency.count.sweep.Transfer;

/**
 * Builds Hamiltonian cycles edge by edge, as Knuth's SIMPATH does. For each vertex on the front, a
 * state says whether it has no edge, or two, or else where the other end of its path is.
 */
final class CycleTransfer implements Transfer {
  private static final int BARE = 0;
  private static final int INNER = 1;

  /** Added to the slot of the path's other end. */
  private static final int END = 2;

  private final Edges edges;
  private final int[] slotOf;

  /** For each edge, how many later ones its ends have. */
  private final int[] lowerLeft;

  private final int[] upperLeft;

  /** For each edge, the vertices on the front; -1 while some have yet to reach it. */
  private final int[] lastFront;

  private final int width;
  private final int[] wordOf;
  private final int[] shiftOf;
  private final long mask;
  private final long[] taken;

  /** Every vertex must have an edge. */
  CycleTransfer(Edges edges) {
    this.edges = edges;
    slotOf = new int[edges.at.length];
    lowerLeft = new int[edges.size()];
    upperLeft = new int[edges.size()];
    lastFront = new int[edges.size()];
    Slots slots = new Slots();
    int[] left = Arrays.stream(edges.at).mapToInt(list -> list.length).toArray();
    int unseen = left.length;
    for (int edge = 0; edge < edges.size(); edge++) {
      int[] ends = {edges.lower[edge], edges.upper[edge]};
      for (int end : ends) {
        if (edges.at[end][0] == edge) {
          slotOf[end] = slots.take();
          unseen--;
        }
      }
      lastFront[edge] = unseen == 0 ? slots.inUse() : -1;
      for (int end : ends) {
        if (--left[end] == 0) {
          slots.release(slotOf[end]);
        }
      }
      lowerLeft[edge] = left[ends[0]];
      upperLeft[edge] = left[ends[1]];
    }
    width = slots.width();
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(END + width - 1);
    int perWord = Long.SIZE / bits;
    mask = (1L << bits) - 1;
    wordOf = IntStream.range(0, width).map(slot -> slot / perWord).toArray();
    shiftOf = IntStream.range(0, width).map(slot -> slot % perWord * bits).toArray();
    taken = new long[wordOf[width - 1] + 1];
  }

  /** The most vertices on the front. */
  int width() {
    return width;
  }

  @Override
  public int steps() {
    return edges.size();
  }

  @Override
  public int words() {
    return taken.length;
  }

  @Override
  public void expand(int edge, long[] state, Successors successors) {
    int a = slotOf[edges.lower[edge]];
    int b = slotOf[edges.upper[edge]];
    int atA = get(state, a);
    int atB = get(state, b);
    if (atA != INNER && atB != INNER && (atA != END + b || isLastPath(edge, state))) {
      System.arraycopy(state, 0, taken, 0, taken.length);
      set(taken, a, INNER);
      set(taken, b, INNER);
      if (atA != END + b) {
        int farA = atA == BARE ? a : atA - END;
        int farB = atB == BARE ? b : atB - END;
        set(taken, farA, END + farB);
        set(taken, farB, END + farA);
      }
      if (mayGoOn(taken, a, lowerLeft[edge]) && mayGoOn(taken, b, upperLeft[edge])) {
        successors.add(taken, 0, true);
      }
    }
    if (mayGoOn(state, a, lowerLeft[edge]) && mayGoOn(state, b, upperLeft[edge])) {
      successors.add(state, 0, false);
    }
  }

  /** Whether all vertices but two ends are inside a path, so that it may close. */
  private boolean isLastPath(int edge, long[] state) {
    int inner = 0;
    for (int slot = 0; lastFront[edge] >= 0 && slot < width; slot++) {
      inner += get(state, slot) == INNER ? 1 : 0;
    }
    return inner + 2 == lastFront[edge];
  }

  /** Whether a vertex can still get its two edges. With none left it leaves the front. */
  private boolean mayGoOn(long[] state, int slot, int left) {
    int value = get(state, slot);
    if (left == 0) {
      set(state, slot, BARE);
      return value == INNER;
    }
    return left > 1 || value != BARE;
  }

  private int get(long[] state, int slot) {
    return (int) ((state[wordOf[slot]] >>> shiftOf[slot]) & mask);
  }

  private void set(long[] state, int slot, int value) {
    state[wordOf[slot]] =
        (state[wordOf[slot]] & ~(mask << shiftOf[slot])) | ((long) value << shiftOf[slot]);
  }
}
