package valency.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import valency.algebra.Point;
import valency.check.Checker;
import valency.chess.Board;
import valency.quantity.Question;
import valency.render.Diagram;
import valency.render.Diagrams;
import valency.render.Format;
import valency.render.Phrases;
import valency.render.Style;

/** Draws the valencies of a board. */
@Command(
    description = "The valency of every cell: how many cells a piece there attacks.",
    footer = {"  valency board knight", "  valency board nightrider --board 10x10"})
final class BoardCommand extends Subcommand {
  @Parameters(paramLabel = "PIECE", description = "A name, Betza's notation, or names joined by +.")
  String piece = "";

  BoardCommand() {
    super(List.of("board"));
  }

  @Override
  int run(Console console) {
    Style style = output.style(console, List.of(Format.TEXT));
    Question question = keys.onOneBoard(Optional.of(piece));
    Board board = question.boards().at(Point.NONE);
    output.write(
        console,
        question.piece()
            + " on "
            + board
            + " ("
            + Phrases.moves(question.piece())
            + ")\n"
            + Diagrams.text(
                Diagram.ofValencies(board, new Checker().valencies(question.piece(), board)),
                style.colour()));
    return 0;
  }
}
