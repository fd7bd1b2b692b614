package valency.chess;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import valency.base.Memo;
import valency.base.Text;

/** A piece: a union of moves, with the name by which it was asked for. */
public final class Piece {
  private final String name;
  private final String betza;
  private final List<Term> terms;
  private final Memo<Integer, List<Move>> attacks = new Memo<>();

  Piece(String name, String betza, List<Term> terms) {
    this.name = name;
    this.betza = betza;
    this.terms = terms.stream().distinct().toList();
  }

  /** Reads a name, Betza's notation, or several of them joined by {@code +}. */
  public static Piece read(Text text) {
    List<Piece> parts = new ArrayList<>();
    for (int from = 0; from <= text.length(); ) {
      int plus = text.value().indexOf('+', from);
      int to = plus < 0 ? text.length() : plus;
      parts.add(PieceNames.read(text.slice(from, to).strip()));
      from = to + 1;
    }
    return new Piece(
        parts.stream().map(Piece::name).collect(joining("+")),
        joined(parts.stream().map(Piece::betza).toList()),
        parts.stream().flatMap(part -> part.terms.stream()).toList());
  }

  /** Side by side, unless a plus keeps them apart: N and N would read as the nightrider. */
  private static String joined(List<String> notations) {
    if (notations.stream().anyMatch(notation -> notation.contains("-"))) {
      return String.join("+", notations);
    }
    return notations.stream()
        .reduce((a, b) -> b.startsWith("(") || a.endsWith(b.substring(0, 1)) ? a + "+" + b : a + b)
        .orElseThrow();
  }

  public static Piece of(String text) {
    return read(Text.of("piece", text));
  }

  /** The English name, or the notation if it was given by that. {@link #read} reads it back. */
  public String name() {
    return name;
  }

  public String betza() {
    return betza;
  }

  /** The moves in words, since a name can mean different pieces in different games. */
  public String description() {
    return terms.stream().map(Term::describe).collect(joining("; "));
  }

  /** The captures, on a board with so many axes. */
  public List<Move> attacks(int dimensions) {
    return attacks.get(dimensions, () -> select(Term::captures, dimensions));
  }

  /** The moves to an empty cell, on a board with so many axes. */
  public List<Move> moves(int dimensions) {
    return select(Term::moves, dimensions);
  }

  private List<Move> select(Predicate<Term> wanted, int dimensions) {
    return terms.stream()
        .filter(wanted)
        .flatMap(term -> term.on(dimensions).stream())
        .distinct()
        .toList();
  }

  /** The longest leg of a leap, of a limited ride, or of one step of an endless ride. */
  public int reach() {
    return terms.stream()
        .mapToInt(
            term ->
                Collections.max(term.leap()) * (term.range() == Move.UNLIMITED ? 1 : term.range()))
        .max()
        .orElse(0);
  }

  /** False if it is lame or hops, so that what it attacks depends on where other pieces stand. */
  public boolean hasFixedGraph() {
    return terms.stream().allMatch(term -> !term.captures() || term.mode() == Move.Mode.PLAIN);
  }

  /** Why the piece has no meaning on a board with so many axes, if it has none. */
  public Optional<String> misfit(int dimensions) {
    for (Term term : terms) {
      if (term.leap().size() > dimensions) {
        return Optional.of(
            "the leap "
                + new Vector(term.leap())
                + " needs a board with "
                + term.leap().size()
                + " sides");
      }
      if (dimensions > 2 && !term.directions().isEmpty()) {
        return Optional.of("the directions of " + name + " have a meaning only on a flat board");
      }
    }
    return Optional.empty();
  }

  List<Term> terms() {
    return terms;
  }

  /** Pieces are equal if their moves are, whatever they are called. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Piece that && terms.equals(that.terms);
  }

  @Override
  public int hashCode() {
    return terms.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
