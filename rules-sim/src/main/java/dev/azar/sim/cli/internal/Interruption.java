package dev.azar.sim.cli.internal;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/** While it is open, Ctrl-C asks the work to stop, and the JVM waits for it to say what it has. */
public final class Interruption implements AutoCloseable {
  /** A trial that never ends must not make the program deaf to Ctrl-C. */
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
