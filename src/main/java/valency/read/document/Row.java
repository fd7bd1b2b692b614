package valency.read.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import valency.base.Limits;

/** One printed line of mathematics, cut where one statement ends and the next begins. */
final class Row {
  /** {@code start} is the index in the row of the separator before it. */
  record Statement(int start, List<Lexeme> lexemes, boolean implied, boolean aligned) {
    boolean has(Lexeme.Kind... kinds) {
      return lexemes.stream().anyMatch(lexeme -> lexeme.is(kinds));
    }

    List<Lexeme> solid() {
      return lexemes.stream()
          .filter(lexeme -> !lexeme.is(Lexeme.Kind.BLANK, Lexeme.Kind.MARK))
          .toList();
    }
  }

  private final List<Lexeme> lexemes;

  Row(List<Lexeme> lexemes) {
    this.lexemes = List.copyOf(lexemes);
  }

  /** Everything from an index to the end of the row. */
  List<Lexeme> from(int index) {
    return lexemes.subList(index, lexemes.size());
  }

  /**
   * Whether something stands before the point of alignment, and a relation at it, as in {@code -x
   * &= 1}.
   */
  boolean hasOwnLeftSide() {
    for (int i = 0; i < lexemes.size(); i++) {
      if (lexemes.get(i).is(Lexeme.Kind.AMPERSAND)) {
        return neighbour(i, -1).isPresent()
            && (isRelation(neighbour(i, 1)) || isRelation(neighbour(i, -1)));
      }
    }
    return false;
  }

  List<Statement> statements() {
    List<Statement> statements = new ArrayList<>();
    List<Lexeme> current = new ArrayList<>();
    int start = 0;
    int ampersands = 0;
    boolean implied = false;
    boolean aligned = false;
    boolean solid = false;
    for (int i = 0; i <= lexemes.size(); i++) {
      Lexeme lexeme = i < lexemes.size() ? lexemes.get(i) : null;
      if (lexeme == null || separates(i, ampersands, solid)) {
        if (solid) {
          statements.add(new Statement(start, current, implied, aligned));
          current = new ArrayList<>();
          start = i;
          implied = false;
          aligned = false;
          solid = false;
        }
        implied |= lexeme != null && lexeme.is(Lexeme.Kind.IMPLIES);
      } else if (lexeme.is(Lexeme.Kind.AMPERSAND, Lexeme.Kind.QUAD)) {
        aligned |= lexeme.is(Lexeme.Kind.AMPERSAND) && ampersands == 0;
        current.add(new Lexeme(Lexeme.Kind.BLANK, lexeme.text(), lexeme.place()));
      } else {
        current.add(lexeme);
        solid |= !lexeme.is(Lexeme.Kind.BLANK, Lexeme.Kind.MARK);
      }
      ampersands += lexeme != null && lexeme.is(Lexeme.Kind.AMPERSAND) ? 1 : 0;
    }
    if (!current.isEmpty() || start < lexemes.size()) {
      // What trails the last statement may be a comment, or the words of a range.
      statements.add(new Statement(statements.isEmpty() ? 0 : start, current, implied, false));
    }
    return statements;
  }

  private boolean separates(int index, int ampersands, boolean afterSomething) {
    Lexeme lexeme = lexemes.get(index);
    if (lexeme.is(Lexeme.Kind.IMPLIES, Lexeme.Kind.PAUSE)) {
      return true;
    }
    if (lexeme.is(Lexeme.Kind.WORDS)) {
      // Words next to a sign are a term, as in "\text{all pairs} = ...".
      return Stream.of(-1, 1)
          .flatMap(direction -> neighbour(index, direction).stream())
          .noneMatch(Lexeme::isSign);
    }
    if (!lexeme.is(Lexeme.Kind.AMPERSAND, Lexeme.Kind.QUAD)) {
      return false;
    }
    if (!afterSomething || neighbour(index, -1).filter(Lexeme::isSign).isPresent()) {
      return false;
    }
    Optional<Lexeme> next = neighbour(index, 1);
    if (lexeme.is(Lexeme.Kind.QUAD)) {
      return next.filter(Lexeme::isSign).isEmpty();
    }
    // As in align, every second ampersand starts a new column.
    return ampersands % 2 == 1 || next.filter(Lexeme::isSign).isEmpty();
  }

  private static boolean isRelation(Optional<Lexeme> lexeme) {
    return lexeme.filter(sign -> sign.is(Lexeme.Kind.EQUALS, Lexeme.Kind.RELATION)).isPresent();
  }

  private Optional<Lexeme> neighbour(int index, int direction) {
    for (int i = index + direction;
        i >= 0 && i < lexemes.size() && Math.abs(i - index) < Limits.DEGREE;
        i += direction) {
      if (!lexemes
          .get(i)
          .is(Lexeme.Kind.BLANK, Lexeme.Kind.MARK, Lexeme.Kind.QUAD, Lexeme.Kind.AMPERSAND)) {
        return Optional.of(lexemes.get(i));
      }
    }
    return Optional.empty();
  }
}
