package valency.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the package's manual page and shell completion from the commands' own help. */
public final class Manuals {
  private Manuals() {}

  /** The one argument is the folder to write {@code share/} into. */
  public static void main(String[] args) throws IOException {
    CommandLine line = Cli.commandLine();
    write(Path.of(args[0], "share/man/man1/valency.1"), manualPage(line));
    write(
        Path.of(args[0], "share/bash-completion/completions/valency"),
        AutoComplete.bash("valency", line));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, text);
  }

  static String manualPage(CommandLine line) {
    StringBuilder page =
        new StringBuilder(
            """
            .TH VALENCY 1 "" Valency
            .SH NAME
            valency \\- prove, refute and derive formulas about chess pieces
            """);
    page.append(".SH SYNOPSIS\n.B valency\n.I COMMAND\n.RI [ OPTION ...]\n.SH DESCRIPTION\n")
        .append(roff(line.getCommandSpec().usageMessage().description()));
    page.append(".SH COMMANDS\n");
    line.getSubcommands()
        .forEach((name, command) -> page.append(section(name, command.getCommandSpec())));
    return page
        + """
        .SH EXIT STATUS
        0 if all holds, 1 for a refutation, 2 for bad input, 3 for what is undecided, and 70 for a fault.
        .SH ENVIRONMENT
        .TP
        .B JAVA_HOME
        The Java to run, 17 or later; by default the one on the path.
        .TP
        .B VALENCY_OPTS
        Options for the JVM, such as \\-Xmx4g.
        .TP
        .B VALENCY_DEBUG
        If set, a fault shows its stack trace.
        .TP
        .B NO_COLOR
        If set, a terminal gets no colours.
        .SH SEE ALSO
        The folder docs in the package.
        """;
  }

  private static String section(String name, CommandSpec command) {
    StringBuilder section =
        new StringBuilder(
            ".SS valency " + name + "\n" + roff(command.usageMessage().description()));
    List<ArgSpec> arguments = new ArrayList<>(command.positionalParameters());
    command.options().stream()
        .sorted(Comparator.comparingInt(OptionSpec::order))
        .forEach(arguments::add);
    for (ArgSpec argument : arguments) {
      String label =
          argument instanceof OptionSpec option
              ? String.join(", ", option.names())
                  + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
              : argument.paramLabel();
      section.append(".TP\n").append(roff(label)).append(roff(argument.description()));
    }
    return section + ".PP\n.nf\n" + roff(command.usageMessage().footer()) + ".fi\n";
  }

  /** Each line is kept from being read as a request, and its signs stay as they must be typed. */
  private static String roff(String... lines) {
    return Arrays.stream(lines)
        .map(
            line ->
                "\\&"
                    + line.replace("\\", "\\e")
                        .replace("-", "\\-")
                        .replace("'", "\\(aq")
                        .replace("^", "\\(ha")
                    + "\n")
        .collect(joining());
  }
}
