package valency;

/** A query that cannot be read, or whose answer is out of reach. The message says why. */
public final class ValencyException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean outOfReach;

  ValencyException(String message, boolean outOfReach) {
    super(message);
    this.outOfReach = outOfReach;
  }

  /** True if the query has a meaning, but no method or budget reaches its answer. */
  public boolean isOutOfReach() {
    return outOfReach;
  }
}
