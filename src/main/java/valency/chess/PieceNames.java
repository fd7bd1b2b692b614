package valency.chess;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import valency.base.InputException;
import valency.base.Spelling;
import valency.base.Text;

/** The named pieces, after chessvariants.com and the problemists' usage. */
public final class PieceNames {
  /** {@code names} starts with the usual English one. */
  public record Entry(String betza, List<String> names) {
    public Piece piece() {
      String name = names.get(0);
      List<Term> terms = new Betza(Text.of(name, betza)).terms();
      boolean royal = name.equals("king") || name.equals("queen");
      return new Piece(
          name, betza, royal ? terms.stream().map(Term::everyNeighbour).toList() : terms);
    }
  }

  private static final List<Entry> ENTRIES =
      """
      fmWfcF pawn,пешка
      N knight,конь
      B bishop,слон,офицер
      R rook,ладья
      Q queen,ферзь
      K king,король
      W wazir
      F fers,ferz
      D dabbaba
      A alfil
      H threeleaper
      G tripper
      C camel,верблюд
      Z zebra,зебра
      (1,4) giraffe,жираф
      (3,4) antelope
      (1,6) flamingo
      (2,4) lancer
      (0,5)(3,4) fiveleaper
      NN nightrider
      CC camelrider
      ZZ zebrarider
      QN amazon,maharaja,superqueen,магараджа
      RN empress,chancellor,marshal
      BN princess,archbishop,cardinal
      KN centaur
      NC gnu,wildebeest
      CZ bison
      NZ okapi
      NCZ buffalo
      NAD squirrel
      AD alibaba
      WA phoenix
      RF dragon king
      BW dragon horse
      WfF gold general
      FfW silver general
      fR lance
      gQ grasshopper,сверчок
      pQ lion,лев
      nN mao
      mRcpR cannon
      """
          .lines()
          .map(line -> line.split(" ", 2))
          .map(row -> new Entry(row[0], List.of(row[1].split(",", -1))))
          .toList();

  private static final Map<String, Entry> BY_NAME = new HashMap<>();

  static {
    ENTRIES.forEach(
        entry -> entry.names().forEach(name -> BY_NAME.put(name.replace(" ", ""), entry)));
  }

  private static final Map<String, String> IRREGULAR_PLURALS =
      Map.of("сверчки", "сверчок", "львы", "лев", "phoenices", "phoenix");

  private PieceNames() {}

  public static List<Entry> entries() {
    return ENTRIES;
  }

  /** The piece with this name, in any case, singular or plural. */
  public static Optional<Piece> named(String name) {
    String word = squeezed(name);
    String stem = word.substring(0, Math.max(0, word.length() - 1));
    List<String> singulars =
        new ArrayList<>(List.of(word, IRREGULAR_PLURALS.getOrDefault(word, word)));
    if (word.endsWith("s")) {
      singulars.addAll(List.of(stem, stem.replaceFirst("e$", "")));
    } else if (word.endsWith("ы") || word.endsWith("и")) {
      singulars.addAll(List.of(stem, stem + "а", stem + "я", stem + "ь"));
    }
    return singulars.stream()
        .map(BY_NAME::get)
        .filter(Objects::nonNull)
        .findFirst()
        .map(Entry::piece);
  }

  private static String squeezed(String name) {
    StringBuilder out = new StringBuilder();
    Normalizer.normalize(name, Normalizer.Form.NFKC)
        .replaceFirst("\\.$", "")
        .toLowerCase(Locale.ROOT)
        .chars()
        .filter(c -> c != '-' && c != '_' && !Text.isBlank((char) c))
        .forEach(out::appendCodePoint);
    return out.toString();
  }

  static Piece read(Text text) {
    String written = text.value();
    if (written.isEmpty()) {
      throw text.error(
          "a piece is missing", "write a name such as 'knight', or Betza's notation such as 'NN'");
    }
    if (squeezed(written).matches("elephants?")) {
      throw text.error(
          "'elephant' has five meanings: which one?",
          "alfil (A), as in shatranj",
          "nA, the lame alfil of xiangqi",
          "FA, the modern elephant",
          "silver general (FfW), as in sittuyin",
          "bishop (B), the Russian слон");
    }
    return named(written)
        .orElseGet(
            () -> {
              try {
                String notation = written.replaceAll("\\h", "");
                return new Piece(notation, notation, new Betza(text).terms());
              } catch (InputException notBetza) {
                // A word is more likely a misspelt name than faulty notation.
                boolean word =
                    written.matches("\\p{Ll}+|\\p{Lu}?[\\p{Ll} _-]{3,}")
                        || written.matches("\\p{Lu}{4,}")
                        || written.matches("(\\p{Lu}\\p{Ll}{2,} ?)+");
                List<String> names =
                    ENTRIES.stream().flatMap(entry -> entry.names().stream()).toList();
                throw !word
                    ? notBetza
                    : text.error(
                        "unknown piece '" + written + "'",
                        Spelling.hint(
                            written,
                            names,
                            "'valency pieces' lists the names; in Betza's notation the atoms are"
                                + " capitals, as in N or fR"));
              }
            });
  }
}
