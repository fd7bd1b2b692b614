package valency.cli;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import valency.base.InputException;
import valency.check.Checker;
import valency.count.Count;
import valency.count.Witness;
import valency.quantity.PlacementPolynomial;
import valency.quantity.Question;
import valency.render.CountOutput;
import valency.render.Diagram;
import valency.render.Diagrams;
import valency.render.Fields;
import valency.render.Format;
import valency.render.Style;

/** Counts on one board. */
@Command(
    description =
        "The exact value on one board (8x8 unless given), with a witness where one exists.",
    footer = {
      "  valency count camel --board 8x8",
      "  valency count queen --board 200x200 --quantity attacks",
      "  valency count rook --board '8x8 without diagonal' --quantity non-attacking"
    })
final class CountCommand extends QuestionCommand {
  @Override
  int run(Console console) {
    Style style =
        output.style(
            console,
            Stream.concat(
                    Stream.of(Format.TEXT, Format.JSON, Format.YAML),
                    Diagrams.FORMATS.stream().sorted())
                .distinct()
                .toList());
    Question question = keys.onOneBoard(Optional.ofNullable(piece));
    Checker checker = budget.checker(console);
    if (PlacementPolynomial.isAsked(question)) {
      PlacementPolynomial polynomial = PlacementPolynomial.of(question, checker.budget());
      write(
          console,
          style,
          () -> CountOutput.text(question, polynomial, style.colour()),
          () -> CountOutput.data(question, polynomial),
          polynomial.witness());
    } else {
      Count count = checker.count(question);
      write(
          console,
          style,
          () -> CountOutput.text(question, count, style.colour()),
          () -> CountOutput.data(question, count),
          count.witness());
    }
    return 0;
  }

  private void write(
      Console console,
      Style style,
      Supplier<String> text,
      Supplier<Fields> data,
      Optional<Witness> witness) {
    switch (style.format()) {
      case TEXT -> output.write(console, text.get());
      case JSON, YAML -> output.write(console, data.get().write(style.format()));
      default ->
          output.write(
              console,
              Diagrams.render(
                  Diagram.of(
                      witness.orElseThrow(
                          () ->
                              new InputException(
                                  null,
                                  "this value has no witness to draw",
                                  "leave out the picture's format"))),
                  style));
    }
  }
}
