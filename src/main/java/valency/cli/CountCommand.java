package valency.cli;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import valency.base.InputException;
import valency.count.Count;
import valency.quantity.Question;
import valency.render.CountOutput;
import valency.render.Diagram;
import valency.render.Diagrams;
import valency.render.Format;
import valency.render.Style;

/** Counts on one board. */
@Command(
    description =
        "The exact value on one board (8x8 unless given), with a witness where one exists.",
    footer = {
      "  valency count camel --board 8x8",
      "  valency count queen --board 200x200 --quantity attacks"
    })
final class CountCommand extends Subcommand {
  @Parameters(
      paramLabel = "PIECE",
      arity = "0..1",
      description = "A name, Betza's notation, or names joined by +.")
  @Nullable String piece;

  @Mixin final BudgetOption budget = new BudgetOption();

  CountCommand() {
    super(KeyOptions.QUESTION);
  }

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
    Count count = budget.checker(console).count(question);
    switch (style.format()) {
      case TEXT -> output.write(console, CountOutput.text(question, count, style.colour()));
      case JSON, YAML ->
          output.write(console, CountOutput.data(question, count).write(style.format()));
      default ->
          output.write(
              console,
              Diagrams.render(
                  Diagram.of(
                      count
                          .witness()
                          .orElseThrow(
                              () ->
                                  new InputException(
                                      null,
                                      "the value " + count.value() + " has no witness to draw",
                                      "leave out the picture's format"))),
                  style));
    }
    return 0;
  }
}
