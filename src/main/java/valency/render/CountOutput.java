package valency.render;

import java.util.List;
import java.util.stream.Stream;
import valency.count.Count;
import valency.quantity.Question;

/** The exact value on one board. */
public final class CountOutput {
  private static final int DIGITS = 6;

  private CountOutput() {}

  /** The value comes first, alone on its line. */
  public static String text(Question question, Count count, boolean colour) {
    StringBuilder out = new StringBuilder(count.value() + "\n");
    if (!count.value().isInteger()) {
      out.append(Terminal.field("about", count.value().decimal(DIGITS).toPlainString()));
    }
    out.append(Terminal.field("counted", question.toString()))
        .append(Terminal.field("moves", Phrases.moves(question.piece())));
    notes(question, count).forEach(note -> out.append(Terminal.field("note", note)));
    count
        .witness()
        .ifPresent(
            witness ->
                out.append(
                    Terminal.field(
                        "witness", Diagrams.text(Diagram.of(witness), colour).stripTrailing())));
    return out.toString();
  }

  public static Fields data(Question question, Count count) {
    return ReportData.question(question, new Fields().with("value", count.value().toString()))
        .with("witness", count.witness().map(ReportData::witness))
        .with("notes", notes(question, count));
  }

  private static List<String> notes(Question question, Count count) {
    return Stream.concat(count.notes().stream(), question.quantity().notes(question).stream())
        .toList();
  }
}
