package valency.count.sweep;

import java.util.BitSet;

/** Hands out the places in a state, and takes them back when their owners leave the front. */
public final class Slots {
  private final BitSet used = new BitSet();
  private int width;

  public int take() {
    int slot = used.nextClearBit(0);
    used.set(slot);
    width = Math.max(width, slot + 1);
    return slot;
  }

  public void release(int slot) {
    used.clear(slot);
  }

  public int inUse() {
    return used.cardinality();
  }

  /** The most that were in use at once. */
  public int width() {
    return width;
  }
}
