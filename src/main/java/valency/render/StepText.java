package valency.render;

import static java.util.stream.Collectors.joining;

import valency.check.StepResult;

/** One step of a document, for people. */
final class StepText {
  private StepText() {}

  static String render(StepResult step, boolean colour) {
    return step.place()
        + ": "
        + Terminal.verdict(step.verdict(), colour)
        + "\n"
        + Diagnostics.excerpt(step.sign())
        + step.notes().stream().map(note -> Terminal.field("note", note)).collect(joining());
  }
}
