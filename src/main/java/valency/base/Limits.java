package valency.base;

import java.util.Locale;

/** Bounds on the size of input and of intermediate results; docs/limits.md explains each. */
public final class Limits {
  public static final int FILE_BYTES = 16 << 20;
  public static final int FORMULA_CHARACTERS = 200_000;
  public static final int NESTING = 100;
  public static final int DEGREE = 1000;
  public static final int POLYNOMIAL_TERMS = 20_000;
  public static final int PRODUCT_WORK = 1_000_000;
  public static final int NUMBER_DIGITS = 100_000;
  public static final int PERIOD = 20_000;
  public static final int CASES = 100_000;
  public static final int SUM_TERMS = 1_000_000;
  public static final int DIMENSIONS = 6;
  public static final int BOARD_CELLS = 4_000_000;
  public static final int LEAP = 1000;
  public static final int RIDE = 1_000_000;

  private Limits() {}

  /** Throws {@link OutOfReach}, naming the limit, if {@code size} is past it. */
  public static void require(double size, int limit, String name) {
    if (size > limit) {
      throw new OutOfReach(exceeded(limit, name));
    }
  }

  public static String exceeded(int limit, String name) {
    return String.format(Locale.ROOT, "past the limit on %s (%,d)", name, limit);
  }
}
