package dev.azar.sim.cli.internal;

import dev.azar.sim.cli.Terminal;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows a progress bar if a person is watching, and otherwise does nothing. */
public final class ProgressDisplay implements AutoCloseable {
  private static final int WIDTH = 78;

  private final Terminal terminal;
  private final Optional<ProgressBar> bar;

  public ProgressDisplay(Terminal terminal, String task, long total) {
    this.terminal = terminal;
    this.bar = terminal.isLive() ? Optional.of(open(terminal, task, total)) : Optional.empty();
  }

  public void advance(long done) {
    if (bar.isPresent()) {
      bar.get().stepBy(done);
    }
  }

  @Override
  public void close() {
    if (bar.isPresent()) {
      bar.get().close();
      terminal.redraw("");
    }
  }

  private static ProgressBar open(Terminal terminal, String task, long total) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        .setConsumer(new DelegatingProgressBarConsumer(terminal::redraw, WIDTH))
        .build();
  }
}
