package dev.azar.sim.cli.internal;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/**
 * Handles Ctrl-C while it is open: it asks the work to stop, and makes the JVM wait until the work
 * has printed what it has.
 */
public final class Interruption implements AutoCloseable {
  /** The wait is limited, so that a trial that never ends cannot make the program ignore Ctrl-C. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  /** Runs this at Ctrl-C, and does not wait for the work, which may be waiting for input. */
  public static Interruption runningOnly(Runnable lastChore) {
    Interruption interruption = new Interruption(lastChore, () -> {});
    interruption.closed.countDown();
    return interruption;
  }

  public Interruption(Runnable stop, Runnable gaveUp) {
    hook =
        new Thread(
            () -> {
              stop.run();
              if (!Uninterruptibles.awaitUninterruptibly(closed, PATIENCE)) {
                gaveUp.run();
              }
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and has just been let go.
    }
  }
}
