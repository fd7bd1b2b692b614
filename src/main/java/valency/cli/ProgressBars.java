package valency.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import valency.base.Budget;
import valency.base.Progress;

/** Shows a bar on the terminal for work that has run for a second, one bar at a time. */
final class ProgressBars implements Progress {
  private static final int WIDTH = 78;

  private final PrintStream terminal;
  private @Nullable ProgressBar bar;
  private @Nullable Task shown;

  ProgressBars(PrintStream terminal) {
    this.terminal = terminal;
  }

  @Override
  public Task start(String name, long total) {
    Budget quiet = Budget.ofSeconds(1);
    return new Task() {
      private long done;

      @Override
      public void advance(long steps) {
        synchronized (ProgressBars.this) {
          done += steps;
          if (shown == null && quiet.remaining() <= 0) {
            shown = this;
            bar =
                new ProgressBarBuilder()
                    .setTaskName(name)
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new ConsoleProgressBarConsumer(terminal, WIDTH))
                    .startsFrom(done, Duration.ofSeconds(1))
                    .clearDisplayOnFinish()
                    .build();
          }
          if (equals(shown)) {
            requireNonNull(bar).stepTo(done);
          }
        }
      }

      @Override
      public void close() {
        synchronized (ProgressBars.this) {
          if (equals(shown)) {
            requireNonNull(bar).close();
            shown = null;
          }
        }
      }
    };
  }
}
