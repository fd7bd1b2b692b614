package valency.render.latex;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piece of printed mathematics, with an estimate of its width in points at 10 pt. The estimate
 * leans to the wide side.
 *
 * @param parts the insides of a pair of brackets, or the arguments of a command
 */
record Box(Kind kind, String latex, double width, List<List<Box>> parts) {
  enum Kind {
    /** A sign or relation, before which a line may break. */
    SIGN,
    /** What stands between two factors. */
    DOT,
    BRACKETS,
    FRACTION,
    NUMBER,
    /** An exponent, a subscript or a factorial sign. */
    SCRIPT,
    /** A sum or function, which keeps what follows it. */
    OPERATOR,
    OTHER
  }

  static final double DOT_WIDTH = 7.3;

  private static final Pattern TOKEN =
      Pattern.compile(
          "\\\\begin\\{cases\\}|\\\\end\\{cases\\}|\\\\[a-zA-Z]+|\\\\.|[0-9]+(?:\\.[0-9]+)?|.",
          Pattern.DOTALL);
  private static final Set<String> OPENING =
      Set.of("(", "[", "{", "\\lfloor", "\\lceil", "\\left", "\\begin{cases}");
  private static final Set<String> CLOSING =
      Set.of(")", "]", "}", "\\rfloor", "\\rceil", "\\right", "\\end{cases}");
  private static final double SCRIPT_SIZE = 0.82;

  /** The boxes of what {@link Notation#LATEX} prints. */
  static List<Box> read(String latex) {
    Reader reader = new Reader(latex);
    List<Box> row = reader.row();
    if (reader.at < latex.length()) {
      throw new IllegalArgumentException("a bracket is not opened in " + latex);
    }
    return row;
  }

  /** Whether it is a fraction with sums or fractions above the line, which would be set small. */
  boolean isStacked() {
    return kind == Kind.FRACTION
        && parts.get(0).stream()
            .anyMatch(box -> box.kind == Kind.FRACTION || box.latex.contains("\\sum"));
  }

  static double width(List<Box> row) {
    return row.stream().mapToDouble(Box::width).sum();
  }

  static String latex(List<Box> row) {
    return row.stream().map(Box::latex).collect(joining());
  }

  private static final class Reader {
    private final String text;
    private final Matcher matcher;
    private int at;

    Reader(String text) {
      this.text = text;
      this.matcher = TOKEN.matcher(text);
    }

    private String peek() {
      return matcher.find(at) ? matcher.group() : "";
    }

    private String next() {
      String token = peek();
      at += token.length();
      return token;
    }

    List<Box> row() {
      List<Box> row = new ArrayList<>();
      while (!peek().isEmpty() && !CLOSING.contains(peek())) {
        Box box = box();
        if (box.kind == Kind.FRACTION
            && !row.isEmpty()
            && row.get(row.size() - 1).kind == Kind.FRACTION) {
          row.add(new Box(Kind.DOT, " \\cdot ", DOT_WIDTH, List.of()));
        }
        row.add(box);
      }
      return row;
    }

    private Box box() {
      int start = at;
      String token = next();
      if (OPENING.contains(token)) {
        return group(token, start);
      }
      return switch (token) {
        case "\\frac", "\\binom" -> {
          Box above = box();
          Box below = box();
          boolean fraction = token.equals("\\frac");
          yield made(
              fraction ? Kind.FRACTION : Kind.OTHER,
              start,
              Math.max(inFraction(above), inFraction(below)) + (fraction ? 4 : 16),
              List.of(above.parts.get(0), below.parts.get(0)));
        }
        case "\\sum" -> {
          double widest = 15;
          while (peek().equals("_") || peek().equals("^")) {
            widest = Math.max(widest, box().width);
          }
          yield made(Kind.OPERATOR, start, widest + 4);
        }
        case "^", "_" -> made(Kind.SCRIPT, start, SCRIPT_SIZE * tight(box()) + 0.5);
        case "!" -> made(Kind.SCRIPT, start, 3);
        case "\\textcolor" -> {
          box();
          yield made(Kind.OTHER, start, box().width);
        }
        case "\\text", "\\mathrm", "\\operatorname" -> {
          String word = box().latex;
          yield made(
              word.startsWith("{ ") && word.endsWith(" }") ? Kind.SIGN : Kind.OPERATOR,
              start,
              5.2 * (word.length() - 2));
        }
        case "\\sqrt" -> made(Kind.OTHER, start, box().width + 10);
        case "+", "-", "\\times" -> made(Kind.SIGN, start, 12.3);
        case "=", "<", ">", "\\le", "\\ge", "\\ne", "\\equiv", "\\quad" ->
            made(Kind.SIGN, start, 13.4);
        case "\\ " -> made(Kind.SIGN, start, 3.4);
        case "\\cdot" -> made(Kind.DOT, start, DOT_WIDTH);
        case "\\min", "\\max", "\\gcd", "\\sin", "\\cos", "\\bmod" ->
            made(Kind.OPERATOR, start, token.equals("\\bmod") ? 25 : 20);
        case " " -> made(Kind.SCRIPT, start, 0);
        case "m", "w" -> made(Kind.OTHER, start, 8.8);
        default ->
            Character.isDigit(token.charAt(0))
                ? made(Kind.NUMBER, start, 5.0 * token.length())
                : made(Kind.OTHER, start, token.matches("[A-Z]") ? 9 : 6);
      };
    }

    /** There the limits of a sum stand beside it. */
    private static double inFraction(Box box) {
      return box.width + 12.0 * (box.latex.split("\\\\sum", -1).length - 1);
    }

    /** In a script, signs have no space around them. */
    private static double tight(Box box) {
      return box.width
          - (box.parts.isEmpty()
              ? 0
              : 4.4
                  * (double)
                      box.parts.get(0).stream().filter(inner -> inner.kind == Kind.SIGN).count());
    }

    private Box group(String opening, int start) {
      String delimiter = opening.equals("\\left") ? next() : opening;
      List<Box> inside = row();
      if (next().equals("\\right")) {
        next();
      }
      double width =
          opening.equals("\\begin{cases}")
              ? 25 + widestLine(inside)
              : width(inside) + (opening.equals("{") ? 0 : opening.equals("\\left") ? 19 : 8.5);
      return made(
          delimiter.equals("(") ? Kind.BRACKETS : Kind.OTHER, start, width, List.of(inside));
    }

    /** The widest value and the widest condition of some cases, side by side. */
    private static double widestLine(List<Box> cases) {
      double[] widest = new double[2];
      int column = 0;
      double cell = 0;
      for (Box box : cases) {
        boolean ends = box.latex.equals("&") || box.latex.equals("\\\\");
        column = !ends ? column : box.latex.equals("&") ? 1 : 0;
        cell = ends ? 0 : cell + box.width;
        widest[column] = Math.max(widest[column], cell);
      }
      return widest[0] + widest[1];
    }

    private Box made(Kind kind, int start, double width) {
      return made(kind, start, width, List.of());
    }

    private Box made(Kind kind, int start, double width, List<List<Box>> parts) {
      return new Box(kind, text.substring(start, at), width, parts);
    }
  }
}
