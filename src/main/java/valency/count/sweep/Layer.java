package valency.count.sweep;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hash table of the states after some step. A row holds a state, the least cost of reaching it,
 * the number of ways at that cost, and the decisions of one such way.
 */
final class Layer {
  /** In place of a number of ways that is kept in {@link #large}. */
  private static final long LARGE = -1;

  /** A BigInteger's overhead, in words. */
  private static final int BOXING = 8;

  private final int words;
  private final int stride;
  private long[] rows;
  private int[] index;
  private @Nullable BigInteger[] large = new BigInteger[0];
  private long largeWords;
  private int size;

  Layer(int words, int decisionWords, int capacity) {
    this.words = words;
    this.stride = words + 2 + decisionWords;
    this.rows = new long[stride * capacity];
    this.index = new int[4 * Integer.highestOneBit(capacity)];
  }

  /** The layer before the first step. */
  static Layer start(int words, int decisionWords) {
    Layer layer = new Layer(words, decisionWords, 1);
    layer.size = 1;
    layer.rows[words + 1] = 1;
    return layer;
  }

  Layer empty(int capacity) {
    return new Layer(words, stride - words - 2, Math.max(1, capacity));
  }

  int size() {
    return size;
  }

  /** The words that its states take. */
  long memory() {
    return size * (stride + 2L) + largeWords;
  }

  void read(int row, long[] state) {
    System.arraycopy(rows, row * stride, state, 0, words);
  }

  int cost(int row) {
    return (int) rows[row * stride + words];
  }

  BigInteger ways(int row) {
    long ways = rows[row * stride + words + 1];
    return ways == LARGE ? Objects.requireNonNull(large[row]) : BigInteger.valueOf(ways);
  }

  BitSet decisions(int row) {
    return BitSet.valueOf(Arrays.copyOfRange(rows, row * stride + words + 2, (row + 1) * stride));
  }

  /** Reaches a state from a row of another layer, and records a decision unless it is negative. */
  void add(long[] state, Layer source, int from, int extraCost, int decision) {
    int before = size;
    int row = find(state);
    int at = row * stride + words;
    int origin = from * stride + words;
    long cost = source.rows[origin] + extraCost;
    long ways = source.rows[origin + 1];
    if (size > before || cost < rows[at]) {
      for (int i = 1; i < stride - words; i++) {
        rows[at + i] = source.rows[origin + i];
      }
      rows[at] = cost;
      if (decision >= 0) {
        rows[at + 2 + (decision >>> 6)] |= 1L << decision;
      }
      if (ways == LARGE) {
        setLarge(row, source.ways(from));
      }
    } else if (cost == rows[at]) {
      long sum = ways + rows[at + 1];
      if ((ways | rows[at + 1] | sum) >= 0) {
        rows[at + 1] = sum;
      } else {
        setLarge(row, ways(row).add(source.ways(from)));
      }
    }
  }

  private void setLarge(int row, BigInteger ways) {
    if (row >= large.length) {
      large = Arrays.copyOf(large, rows.length / stride);
    }
    if (large[row] == null) {
      largeWords += BOXING + ways.bitLength() / Long.SIZE;
    }
    large[row] = ways;
    rows[row * stride + words + 1] = LARGE;
  }

  /** The row of a state, which is added if it is new. */
  private int find(long[] state) {
    if (size * stride == rows.length) {
      rows = Arrays.copyOf(rows, (size + size / 2 + 1) * stride);
    }
    if (2 * size >= index.length) {
      rehash();
    }
    int place = hash(state, 0);
    for (; index[place] != 0; place = (place + 1) & (index.length - 1)) {
      int row = index[place] - 1;
      int word = 0;
      while (word < words && rows[row * stride + word] == state[word]) {
        word++;
      }
      if (word == words) {
        return row;
      }
    }
    for (int word = 0; word < words; word++) {
      rows[size * stride + word] = state[word];
    }
    index[place] = ++size;
    return size - 1;
  }

  private void rehash() {
    index = new int[2 * index.length];
    for (int row = 0; row < size; row++) {
      int place = hash(rows, row * stride);
      while (index[place] != 0) {
        place = (place + 1) & (index.length - 1);
      }
      index[place] = row + 1;
    }
  }

  private int hash(long[] array, int from) {
    long hash = 0;
    for (int word = 0; word < words; word++) {
      hash = (hash ^ array[from + word]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32) & (index.length - 1);
  }
}
