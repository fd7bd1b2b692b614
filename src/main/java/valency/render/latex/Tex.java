package valency.render.latex;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The frame of a LaTeX document, and text inside it. */
public final class Tex {
  /** In points, as all lengths here. */
  public static final double PICTURE_HEIGHT = 500;

  /** Within a group: no page ends between a sentence and the table or picture that it announces. */
  static final String KEEP_WITH_TEXT = "\\csname @beginparpenalty\\endcsname=10000\n";

  /** Longer words get places to break. */
  private static final int LONGEST_WORD = 13;

  private static final Map<Integer, String> SPELLINGS = spellings();

  private Tex() {}

  /** The width to fill at 10 pt. A fragment must fit the class article at 10, 11 and 12 pt. */
  public static double lineWidth(boolean standalone) {
    return standalone ? 450 : 325;
  }

  public static String subsection(String title) {
    return "\n\\subsection*{" + title + "}\n";
  }

  /** A whole document, or a fragment whose first line names its packages. */
  public static String wrap(String body, boolean standalone, String... packages) {
    String uses = "\\usepackage{" + String.join(",", packages) + "}";
    return standalone
        ? "\\documentclass[a4paper]{article}\n\\usepackage[margin=25mm]{geometry}\n"
            + uses
            + "\n\\setlength{\\parindent}{0pt}\n\\setlength{\\parskip}{1ex}\n\\begin{document}\n"
            + body
            + "\\end{document}\n"
        : "% Needs " + uses + "\n" + body;
  }

  /**
   * Any text as ASCII that prints it in LaTeX's default fonts. Cyrillic is transliterated, and a
   * character with no spelling is shown by its code, as in [U+68CB].
   */
  public static String escape(String text) {
    StringBuilder out = new StringBuilder();
    int word = 0;
    int last = ' ';
    for (int character :
        Normalizer.normalize(text.replaceAll("[\\p{Cc}\\p{Z}]+", " "), Normalizer.Form.NFC)
            .codePoints()
            .toArray()) {
      String spelled = spell(character);
      word = character == ' ' || last == '-' ? 0 : word + 1;
      if (word > LONGEST_WORD
          || (last == '/' && word > LONGEST_WORD / 2)
          || spelled.startsWith("{[}U+")) {
        word = 1;
        out.append("\\allowbreak{}");
      } else if ((character == '-' || character == '\'') && last == character) {
        out.append("{}");
      }
      out.append(spelled);
      last = character;
    }
    return out.toString();
  }

  /** The same for the typewriter font, which has its own backslash, braces and underscore. */
  public static String typewriter(String text) {
    return escape(text)
        .replace("\\textbackslash{}", "\\symbol{92}")
        .replace("\\{", "\\symbol{123}")
        .replace("\\}", "\\symbol{125}")
        .replace("\\_", "\\symbol{95}");
  }

  private static String spell(int character) {
    String known = SPELLINGS.get(character);
    if (known != null || character < 0x7f) {
      return known != null ? known : Character.toString(character);
    }
    if (Character.getType(character) == Character.FORMAT
        || Character.getType(character) == Character.NON_SPACING_MARK) {
      return "";
    }
    String parts = Normalizer.normalize(Character.toString(character), Normalizer.Form.NFKD);
    if (parts.codePointAt(0) == character) {
      return String.format(Locale.ROOT, "{[}U+%04X{]}", character);
    }
    int accent =
        parts.length() == 2
            ? "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
                .indexOf(parts.charAt(1))
            : -1;
    return accent >= 0 && parts.charAt(0) < 0x7f && Character.isLetter(parts.charAt(0))
        ? "\\" + "`'^~=u.\"rHvc".charAt(accent) + "{" + parts.charAt(0) + "}"
        : parts.codePoints().mapToObj(Tex::spell).collect(joining());
  }

  private static Map<Integer, String> spellings() {
    Map<Integer, String> all = new HashMap<>();
    add(all, "#%&{}_", "# % & { } _", "\\", "");
    // The usual commands for these signs would bring in bitmap fonts.
    add(all, "$©", "{\\upshape\\symbol{36}} (c)", "", "");
    add(all, "§¶†", "S P dag", "\\ensuremath{\\", "}");
    add(
        all,
        "\\~^<>|`",
        "backslash asciitilde asciicircum less greater bar quoteleft",
        "\\text",
        "{}");
    add(all, "[]", "[ ]", "{", "}");
    add(all, "\"“”„«»‘’–—−‐⁄", "''{} ``{} ''{} ,, ``{} ''{} `{} '{} --{} ---{} --{} - /", "", "");
    add(all, "ßæÆœŒøØłŁı…", "ss ae AE oe OE o O l L i dots", "\\", "{}");
    add(
        all,
        "×·≤≥≠≈±∞→←⇒∈∑√•÷⌊⌋⌈⌉≡",
        "times cdot le ge ne approx pm infty to gets Rightarrow in Sigma surd bullet div lfloor"
            + " rfloor lceil rceil equiv",
        "\\ensuremath{\\",
        "}");
    add(
        all,
        "αβγδεζηθικλμνξπρσςτυφχψωΓΔΘΛΞΠΣΥΦΨΩ",
        "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma"
            + " varsigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma"
            + " Upsilon Phi Psi Omega",
        "\\ensuremath{\\",
        "}");
    add(all, "οΑΒΕΖΗΙΚΜΝΟΡΤΧđĐ№", "o A B E Z H I K M N O P T X d D No.", "", "");
    add(all, "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ", "0 1 2 3 4 5 6 7 8 9 n", "\\textsuperscript{", "}");
    String figurines = "king queen rook bishop knight pawn";
    add(all, "♔♕♖♗♘♙♚♛♜♝♞♟", figurines + " " + figurines, "(", ")");
    String cyrillic = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјљњћђџ";
    add(
        all,
        cyrillic,
        "a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch '' y ' e yu ya i yi ye g u"
            + " j lj nj c dj dz",
        "",
        "");
    cyrillic
        .chars()
        .forEach(
            small -> {
              String latin = requireNonNull(all.get(small));
              all.put(
                  Character.toUpperCase(small),
                  Character.toUpperCase(latin.charAt(0)) + latin.substring(1));
            });
    return Map.copyOf(all);
  }

  private static void add(
      Map<Integer, String> all, String characters, String spellings, String before, String after) {
    String[] each = spellings.split(" ", -1);
    for (int i = 0; i < each.length; i++) {
      all.put((int) characters.charAt(i), before + each[i] + after);
    }
  }
}
