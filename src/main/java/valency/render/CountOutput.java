package valency.render;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import valency.count.Count;
import valency.count.Witness;
import valency.notation.Notation;
import valency.quantity.PlacementPolynomial;
import valency.quantity.Question;

/** The exact value on one board. */
public final class CountOutput {
  private static final int DIGITS = 6;
  private static final String COEFFICIENTS =
      "the coefficient of x^k counts the placements of k pieces";

  private CountOutput() {}

  /** The value comes first, alone on its line. */
  public static String text(Question question, Count count, boolean colour) {
    StringBuilder out = new StringBuilder(count.value() + "\n");
    if (!count.value().isInteger()) {
      out.append(Terminal.field("about", count.value().decimal(DIGITS).toPlainString()));
    }
    return out + details(question, notes(question, count), count.witness(), colour);
  }

  /** The polynomial comes first, alone on its line. */
  public static String text(Question question, PlacementPolynomial polynomial, boolean colour) {
    return Notation.PLAIN.print(polynomial.toExpr())
        + "\n"
        + details(question, List.of(COEFFICIENTS), polynomial.witness(), colour);
  }

  private static String details(
      Question question, List<String> notes, Optional<Witness> shown, boolean colour) {
    StringBuilder out =
        new StringBuilder(Terminal.field("counted", question.toString()))
            .append(Terminal.field("moves", Phrases.moves(question.piece())));
    notes.forEach(note -> out.append(Terminal.field("note", note)));
    shown.ifPresent(
        witness -> out.append(Terminal.field("witness", Diagrams.text(witness, colour))));
    return out.toString();
  }

  public static Fields data(Question question, Count count) {
    return ReportData.question(question, new Fields().with("value", count.value().toString()))
        .with("witness", count.witness().map(ReportData::witness))
        .with("notes", notes(question, count));
  }

  public static Fields data(Question question, PlacementPolynomial polynomial) {
    return ReportData.question(
            question, new Fields().with("value", Notation.MACHINE.print(polynomial.toExpr())))
        .with("coefficients", polynomial.coefficients().stream().map(BigInteger::toString).toList())
        .with("witness", polynomial.witness().map(ReportData::witness))
        .with("notes", List.of(COEFFICIENTS));
  }

  private static List<String> notes(Question question, Count count) {
    return Stream.concat(count.notes().stream(), question.quantity().notes(question).stream())
        .toList();
  }
}
