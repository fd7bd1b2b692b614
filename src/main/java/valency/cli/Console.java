package valency.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import valency.base.Progress;

/** Where a run writes: results to {@code out}, progress and errors to {@code err}. */
public record Console(
    OutputStream out, PrintStream err, boolean terminal, boolean colour, Progress progress) {}
