package valency.base;

/** A deadline that long computations poll. Immutable, so threads may share it. */
public final class Budget {
  public static final double DEFAULT_SECONDS = 60;
  private static final double NANOS = 1e9;
  private static final double FOREVER = 1e9;

  private final long start;
  private final double seconds;
  private final Progress progress;

  private Budget(long start, double seconds, Progress progress) {
    this.progress = progress;
    this.start = start;
    this.seconds = seconds;
  }

  /** A budget that starts now. */
  public static Budget ofSeconds(double seconds) {
    return new Budget(System.nanoTime(), Math.min(seconds, FOREVER), Progress.SILENT);
  }

  public static Budget unlimited() {
    return ofSeconds(FOREVER);
  }

  /** This budget, ending no later than {@code more} seconds from now. */
  public Budget atMost(double more) {
    return new Budget(start, Math.min(seconds, spent() + more), progress);
  }

  /** A short new budget for what follows a verdict: a tenth of this one, but a second at least. */
  public Budget afterwards() {
    return new Budget(System.nanoTime(), Math.max(1, seconds / 10), progress);
  }

  public Budget reportingTo(Progress listener) {
    return new Budget(start, seconds, listener);
  }

  /** Announces long work of so many steps. */
  public Progress.Task start(String name, long total) {
    return progress.start(name, total);
  }

  public double spent() {
    return (System.nanoTime() - start) / NANOS;
  }

  public double remaining() {
    return seconds - spent();
  }

  /** Stops the caller with {@link OutOfBudget} once the time is up or its thread is interrupted. */
  public void check() {
    if (remaining() <= 0 || Thread.currentThread().isInterrupted()) {
      throw new OutOfBudget("the budget ran out");
    }
  }
}
