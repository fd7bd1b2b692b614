package valency.count.sweep;

/** Sets of small integers as bare words, for inner loops. */
public final class Bits {
  private Bits() {}

  public static int words(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  public static long[] of(int[] members, int words) {
    long[] set = new long[words];
    for (int member : members) {
      set(set, member);
    }
    return set;
  }

  public static boolean has(long[] set, int bit) {
    return (set[bit >>> 6] & (1L << bit)) != 0;
  }

  public static void set(long[] set, int bit) {
    set[bit >>> 6] |= 1L << bit;
  }

  public static void clear(long[] set, int bit) {
    set[bit >>> 6] &= ~(1L << bit);
  }
}
