package valency.chess;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import valency.base.Text;

/** The direction modifiers of Betza's notation. */
final class Directions {
  private static final Set<String> DISPUTED = Set.of("sf", "sb", "vl", "vr");
  private static final Set<String> DISPUTED_ON_DIAGONALS = Set.of("fs", "bs", "lv", "rv");

  private Directions() {}

  /** The steps of a leap that the letters allow; empty if there are no letters. */
  static Set<Vector> select(String letters, List<Integer> leap, Text where) {
    if (letters.isEmpty()) {
      return Set.of();
    }
    if (leap.size() > 2) {
      throw where.error("directions have a meaning only on a flat board", "drop '" + letters + "'");
    }
    Set<Vector> all = Term.arrangements(leap, 2);
    if (leap.size() == 1) {
      if (letters.contains("h")) {
        throw where.error(
            "'h' picks a half of an oblique leap only",
            "use f b l r v s, each of which adds its directions");
      }
      return filter(all, step -> letters.chars().anyMatch(letter -> towards((char) letter, step)));
    }
    // Letters pair off. An odd one out may stand anywhere, and every such reading must agree.
    Set<Set<Vector>> readings = new HashSet<>();
    for (int single = 0; single < (letters.length() % 2 == 0 ? 1 : letters.length()); single += 2) {
      String paired =
          letters.length() % 2 == 0
              ? letters
              : letters.substring(0, single + 1) + letters.substring(single);
      Set<Vector> steps = new HashSet<>();
      for (int i = 0; i < paired.length(); i += 2) {
        steps.addAll(
            filter(all, pair(paired.substring(i, i + 2), leap.get(0).equals(leap.get(1)), where)));
      }
      readings.add(Set.copyOf(steps));
    }
    if (readings.size() > 1) {
      throw where.error(
          "the directions '" + letters + "' pair off in more than one way",
          "write one term for each direction, as in 'ffNrrN'");
    }
    return readings.iterator().next();
  }

  private static Predicate<Vector> pair(String pair, boolean diagonal, Text where) {
    char first = pair.charAt(0);
    char second = pair.charAt(1);
    if (DISPUTED.contains(pair) || (diagonal && DISPUTED_ON_DIAGONALS.contains(pair))) {
      String side = pair.replaceAll("[sv]", "");
      throw where.error(
          "programs disagree on the directions '" + pair + "'",
          "write '" + (diagonal ? side : "" + second + first) + "' for the plain meaning");
    }
    if (first == 'h' || (second == 'h' && (diagonal || first == 'v' || first == 's'))) {
      throw where.error(
          "'" + pair + "' is not a direction of this atom",
          "'fh', 'bh', 'lh' and 'rh' pick a half of an oblique leap");
    }
    if (second == 'h') {
      return step -> towards(first, step);
    }
    if (first == 'v' || first == 's' || "fbf lrl".contains(pair)) {
      return step -> diagonal || towards(first, longLeg(step)) || towards(second, longLeg(step));
    }
    return step -> towards(first, step) && towards(second, diagonal ? step : longLeg(step));
  }

  private static Vector longLeg(Vector step) {
    return Vector.of(2, axis -> step.leg(axis) / step.reach());
  }

  private static boolean towards(char letter, Vector step) {
    return switch (letter) {
      case 'f' -> step.leg(1) > 0;
      case 'b' -> step.leg(1) < 0;
      case 'r' -> step.leg(0) > 0;
      case 'l' -> step.leg(0) < 0;
      case 'v' -> step.leg(1) != 0;
      default -> step.leg(0) != 0;
    };
  }

  private static Set<Vector> filter(Set<Vector> steps, Predicate<Vector> test) {
    return steps.stream().filter(test).collect(Collectors.toUnmodifiableSet());
  }
}
