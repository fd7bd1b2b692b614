package valency.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import valency.base.InputException;
import valency.check.Checker;

/** The time that a claim, a count or a derivation may take. */
final class BudgetOption {
  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      order = 80,
      description = "The time allowed for each claim (default 60).")
  @Nullable Double seconds;

  Checker checker(Console console) {
    if (seconds != null && !(seconds > 0)) {
      throw new InputException(null, "--budget must be a positive number of seconds");
    }
    return new Checker(Optional.ofNullable(seconds), console.progress());
  }
}
