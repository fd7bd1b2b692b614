package valency.count.sweep;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;
import valency.base.Budget;

/**
 * Runs a {@link Transfer} layer by layer, and can pause. A layer that outgrows its memory is
 * finished in parts, one after another: that costs time, but the count stays exact.
 */
public final class Sweep {
  /** The cheapest solutions: their cost, their number, and the steps taken in one of them. */
  public record Cheapest(int cost, BigInteger ways, BitSet taken) {}

  /** One worker's share of half the heap, in words. */
  private static final long MEMORY =
      Math.min(Runtime.getRuntime().maxMemory(), 1L << 32)
          / Long.BYTES
          / (2L * Math.max(2, Runtime.getRuntime().availableProcessors()));

  private static final int STATES_BETWEEN_POLLS = 1024;

  /** A layer, and how far it has been expanded. */
  private static final class Frame {
    final int step;
    final Layer layer;
    int row;

    Frame(int step, Layer layer) {
      this.step = step;
      this.layer = layer;
    }
  }

  private final Transfer transfer;
  private final boolean recording;
  private final Budget budget;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Layer solutions;
  private final long[] state;
  private Layer next;
  private long free;
  private boolean split;

  /** Unless it is {@code recording}, the steps taken are not kept. */
  public Sweep(Transfer transfer, boolean recording, Budget budget) {
    this(transfer, recording, MEMORY, budget);
  }

  Sweep(Transfer transfer, boolean recording, long memory, Budget budget) {
    this.transfer = transfer;
    this.recording = recording;
    this.budget = budget;
    this.state = new long[transfer.words()];
    Layer start = Layer.start(state.length, recording ? Bits.words(transfer.steps()) : 0);
    this.solutions = start.empty(1);
    this.next = start.empty(1);
    this.free = memory;
    frames.push(new Frame(0, start));
  }

  /** The number of cheapest solutions. */
  public static BigInteger count(Transfer transfer, Budget budget) {
    Sweep sweep = new Sweep(transfer, false, budget);
    sweep.advance(Long.MAX_VALUE);
    return sweep.cheapest().map(Cheapest::ways).orElse(BigInteger.ZERO);
  }

  /** Expands about so many states. True once the sweep is over. */
  public boolean advance(long states) {
    while (states > 0 && !frames.isEmpty()) {
      budget.check();
      Frame frame = frames.element();
      int end = Math.min(frame.layer.size(), frame.row + STATES_BETWEEN_POLLS);
      states -= 1 + end - frame.row;
      expand(frame, end);
      if (frame.row == frame.layer.size()) {
        frames.pop();
        free += frame.layer.memory();
        descend(frame.step + 1);
      } else if (isFull()) {
        split = true;
        descend(frame.step + 1);
      }
    }
    return frames.isEmpty();
  }

  private boolean isFull() {
    return next.size() > 0 && 2 * next.memory() > free;
  }

  private void expand(Frame frame, int end) {
    Transfer.Successors successors =
        (reached, cost, taken) ->
            next.add(reached, frame.layer, frame.row, cost, taken && recording ? frame.step : -1);
    for (; frame.row < end && !isFull(); frame.row++) {
      if (frame.step == transfer.steps()) {
        solutions.add(new long[state.length], frame.layer, frame.row, 0, -1);
      } else {
        frame.layer.read(frame.row, state);
        transfer.expand(frame.step, state, successors);
      }
    }
  }

  private void descend(int step) {
    if (next.size() > 0) {
      frames.push(new Frame(step, next));
      free -= next.memory();
      next = next.empty(split ? 1 : next.size());
    }
  }

  /** Whether a layer has outgrown its memory, after which the sweep may be very slow. */
  public boolean hasSplit() {
    return split;
  }

  /** Of the solutions met so far: of all, once the sweep is over. */
  public Optional<Cheapest> cheapest() {
    return solutions.size() == 0
        ? Optional.empty()
        : Optional.of(new Cheapest(solutions.cost(0), solutions.ways(0), solutions.decisions(0)));
  }
}
