package valency;

import java.util.Random;
import java.util.stream.IntStream;

/** How many seeds a property test tries: a quick slice, or with -Dcampaign=N, N times as many. */
public final class Campaign {
  private Campaign() {}

  public static IntStream seeds(int quick) {
    return IntStream.range(0, trials(quick));
  }

  public static int trials(int quick) {
    return quick * Integer.getInteger("campaign", 1);
  }

  /** A generator for one seed; java.util.Random starts almost alike for neighbouring seeds. */
  public static Random random(int seed) {
    return new Random(new java.util.SplittableRandom(seed).nextLong());
  }

  public static String pick(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }
}
