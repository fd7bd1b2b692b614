package valency.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import valency.Campaign;
import valency.Run;

/**
 * Whatever is typed or saved, the command line answers with a verdict or an error, and no fault.
 */
class FuzzTest {
  private static final String[] ATOMS = {
    "n", "n", "n", "m", "0", "1", "2", "3", "7", "101", "10^9", "(1/2)", "(-1)", "pi", "sqrt(2)",
    "a(n-1)", "0.5", "[n > 3]", "(n-5)"
  };
  private static final String[] SHAPES = {
    "#+#",
    "#-#",
    "#*#",
    "(#)/(#)",
    "(#)^(#)",
    "floor(#)",
    "ceil(#)",
    "abs(#)",
    "min(#,#)",
    "max(#,#)",
    "mod(#,#)",
    "gcd(#,#)",
    "binomial(#,#)",
    "(#)!",
    "sqrt(#)",
    "cos(pi*(#))",
    "sum(k*(#), k = #..#)",
    "sum((#)/k, k = 1..#)",
    "(# if # > #; # otherwise)",
    "coeff(1/(1-x)^2, x, #)"
  };
  private static final String DOCUMENT =
      """
      \\newcommand{\\pairs}{n^2(n^2-1)} % valency: for n >= 3
      \\begin{align*} P_{\\text{camel}} &= \\frac{8(n-1)(n-3)}{\\pairs} \\\\ &= \\frac{8(n-3)}{n^2(n+1)} \\end{align*}
      Let $S = \\sum_{k=1}^{n/2} k$, so $$2S = \\frac{n}{2}\\left(\\frac{n}{2} + 1\\right).$$
      """;

  @TempDir Path folder;

  static IntStream seeds() {
    return Campaign.seeds(25);
  }

  private static String formula(Random random, int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return Campaign.pick(random, ATOMS);
    }
    return Pattern.compile("#")
        .matcher(Campaign.pick(random, SHAPES))
        .replaceAll(hole -> formula(random, depth - 1));
  }

  private static void assertAnswers(String... args) {
    Run run = Run.of(args);
    assertThat(run.status()).as(List.of(args) + ": " + run.err()).isBetween(0, 3);
    assertThat(run.out() + run.err()).isNotBlank().doesNotContain("Exception");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyFormula(int seed) {
    Random random = Campaign.random(seed);
    String board =
        Campaign.pick(random, "n x n", "n x n", "m x n", "5x5", "n x n dark", "(9-n) x n torus");
    String formula = formula(random, 3);
    String range =
        random.nextInt(3) == 0
            ? formula(random, 1)
                + Campaign.pick(random, " >= ", " = ", " < ", " != ")
                + formula(random, 1)
            : "n >= 0";
    UnaryOperator<String> onBoard =
        text ->
            board.equals("m x n")
                ? text.replace("a(n-1)", "m")
                : board.equals("5x5")
                    ? text.replace("a(n-1)", "5").replaceAll("\\b[mn]\\b", "5")
                    : text.replaceAll("\\bm\\b", "n");
    assertAnswers(
        "check",
        "--piece",
        "wazir",
        "--quantity",
        "edges",
        "--board",
        board,
        "--for",
        onBoard.apply(range),
        "--budget",
        "0.3",
        "--format",
        Campaign.pick(random, "text", "json"),
        "--formula",
        onBoard.apply(random.nextBoolean() ? formula : "2n(n-1) + 0*(" + formula + ")"));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyLayout(int seed) throws IOException {
    Random random = Campaign.random(seed);
    Supplier<String> field =
        () -> formula(random, 1).replace("a(n-1)", "n").replaceAll("\\bm\\b", "n");
    String row =
        "{cells: '"
            + field.get()
            + "', degree: '"
            + field.get()
            + (random.nextBoolean()
                ? "'}"
                : " + k', each: 'k = " + field.get() + ".." + field.get() + "'}");
    Path file =
        Files.writeString(
            folder.resolve("layout.yaml"),
            "{piece: rook, formula: 2/(n+1), layout: [{cells: n^2, degree: 2n-2}, " + row + "]}");
    assertAnswers("check", "--budget", "0.3", file.toString());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyDamagedFile(int seed) throws IOException {
    Random random = Campaign.random(seed);
    String name =
        Campaign.pick(random, "bishop.yaml", "boards.yaml", "knight.yaml", "note.tex", "note.md");
    StringBuilder text =
        new StringBuilder(
            name.startsWith("note") ? DOCUMENT : Files.readString(Path.of("formulas", name)));
    for (int damage = random.nextInt(4); damage >= 0; damage--) {
      int at = random.nextInt(text.length());
      text.replace(
          at,
          Math.min(text.length(), at + random.nextInt(4)),
          Campaign.pick(
              random,
              "",
              "\n",
              "\t",
              "{",
              "}",
              "(",
              "]",
              "\\",
              "$",
              "'",
              "\"",
              ": ",
              ",",
              "&",
              "*",
              "-",
              "^",
              "9999999999",
              "0",
              "\0",
              "я",
              "😀",
              "=",
              "!"));
    }
    assertAnswers(
        "check",
        "--budget",
        "0.3",
        "--format",
        Campaign.pick(random, "text", "json", "yaml"),
        Files.writeString(folder.resolve(name), new String(text.toString().getBytes(UTF_8), UTF_8))
            .toString());
  }
}
