package valency.count.placements;

import java.util.Arrays;

/**
 * A hash table from states to counts, in one flat array. An entry is some words of key and then a
 * count in limbs of 62 bits, the lowest first.
 */
final class States {
  static final int LIMB_BITS = 62;

  /** 48 MB. */
  private static final int MOST_WORDS = 6 << 20;

  private final int keyWords;
  private final int stride;
  private long[] entries;
  private int[] index = new int[16];
  private int size;

  States(int keyWords, int limbs) {
    this.keyWords = keyWords;
    this.stride = keyWords + limbs;
    this.entries = new long[8 * stride];
  }

  int size() {
    return size;
  }

  /** Copies an entry out. */
  void read(int number, long[] entry) {
    System.arraycopy(entries, number * stride, entry, 0, stride);
  }

  void clear() {
    Arrays.fill(index, 0);
    size = 0;
  }

  /** Adds an entry's count to that of its key. False if the table is full. */
  boolean add(long[] entry) {
    int slot = slot(entry, 0);
    if (index[slot] == 0) {
      if ((size + 1) * stride > entries.length) {
        if (entries.length + stride > MOST_WORDS) {
          return false;
        }
        grow();
        slot = slot(entry, 0);
      }
      System.arraycopy(entry, 0, entries, size * stride, stride);
      index[slot] = ++size;
      return true;
    }
    int at = (index[slot] - 1) * stride;
    long carry = 0;
    for (int i = keyWords; i < stride; i++) {
      long sum = entries[at + i] + entry[i] + carry;
      carry = sum >>> LIMB_BITS;
      entries[at + i] = sum - (carry << LIMB_BITS);
    }
    if (carry != 0) {
      throw new IllegalStateException("a count of placements outgrew its bound");
    }
    return true;
  }

  private void grow() {
    entries = Arrays.copyOf(entries, Math.min(2 * entries.length, MOST_WORDS));
    index = new int[2 * index.length];
    for (int number = 0; number < size; number++) {
      index[slot(entries, number * stride)] = number + 1;
    }
  }

  /** The slot that holds a key, or the empty one where it belongs. */
  private int slot(long[] key, int from) {
    long hash = 0;
    for (int i = 0; i < keyWords; i++) {
      hash = (hash ^ (hash >>> 32) ^ key[from + i]) * 0x9E3779B97F4A7C15L;
    }
    int slot = (int) (hash >>> Long.numberOfLeadingZeros(index.length - 1L));
    while (index[slot] != 0 && !matches(key, from, (index[slot] - 1) * stride)) {
      slot = (slot + 1) & (index.length - 1);
    }
    return slot;
  }

  private boolean matches(long[] key, int from, int at) {
    for (int i = 0; i < keyWords; i++) {
      if (entries[at + i] != key[from + i]) {
        return false;
      }
    }
    return true;
  }
}
