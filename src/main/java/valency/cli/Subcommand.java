package valency.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every command has: help, and a place and form for its output. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExamples:%n")
abstract class Subcommand {
  @Mixin final Output output = new Output();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 99,
      description = "Show this help.")
  boolean help;

  final KeyOptions keys;

  /** {@code keys} are the claim keys that the command takes as options. */
  Subcommand(List<String> keys) {
    this.keys = new KeyOptions(keys);
  }

  /** Returns the exit status. */
  abstract int run(Console console);
}
