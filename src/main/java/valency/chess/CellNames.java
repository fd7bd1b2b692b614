package valency.chess;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import valency.base.Text;

/** Cells as players name them: a1, h8, aa10 past the z-file, and c4.2 for a third axis. */
public final class CellNames {
  private static final Pattern CELL =
      Pattern.compile("([a-z]{1,4})([1-9][0-9]{0,6})((?:\\.[1-9][0-9]{0,6})*)");
  private static final int ALPHABET = 26;

  private CellNames() {}

  public static String file(int index) {
    return (index < ALPHABET ? "" : file(index / ALPHABET - 1)) + (char) ('a' + index % ALPHABET);
  }

  public static String name(Vector cell) {
    return file(cell.leg(0))
        + cell.legs().stream().skip(1).map(leg -> String.valueOf(leg + 1)).collect(joining("."));
  }

  public static Vector read(Text text, int dimensions) {
    Matcher parts = CELL.matcher(text.value().toLowerCase(Locale.ROOT));
    List<Integer> legs = new ArrayList<>();
    if (text.length() < 100 && parts.matches()) {
      legs.add(
          parts.group(1).chars().reduce(0, (file, letter) -> file * ALPHABET + letter - 'a' + 1)
              - 1);
      for (String number : (parts.group(2) + parts.group(3)).split("\\.", -1)) {
        legs.add(Integer.parseInt(number) - 1);
      }
    }
    if (legs.size() != dimensions) {
      throw text.error(
          "'" + text + "' is not a cell of this board",
          "name a cell as in "
              + name(Vector.of(dimensions, axis -> 3 - Math.min(axis / 2, 1) * 2)));
    }
    return new Vector(legs);
  }
}
