package valency.count.sweep;

/**
 * The rules of a sweep. It starts in the state of all zeros, and every state that lasts is a
 * solution.
 */
public interface Transfer {
  /** Receives the states that follow from one. */
  interface Successors {
    /** The state is copied. {@code taken} is the decision made at this step. */
    void add(long[] state, int cost, boolean taken);
  }

  int steps();

  /** The length of a state. */
  int words();

  /** May change {@code state}. */
  void expand(int step, long[] state, Successors successors);
}
