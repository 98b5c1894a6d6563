package dev.azar.data.internal;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Where a reader's warnings go when its signature has no place for them. They go to the platform's
 * logger {@code dev.azar}, unless a caller, such as the command line, has asked for them.
 */
public final class Warnings {
  private static final ThreadLocal<Consumer<String>> LISTENER =
      new InheritableThreadLocal<>() {
        @Override
        protected Consumer<String> initialValue() {
          return warning -> System.getLogger("dev.azar").log(System.Logger.Level.WARNING, warning);
        }
      };

  private Warnings() {}

  /** Gives a warning, which starts with its place. */
  public static void give(String warning) {
    LISTENER.get().accept(warning);
  }

  /** Does the work, and sends the listener its warnings and those of the threads that it starts. */
  public static <T> T sentTo(Consumer<String> listener, Supplier<T> work) {
    Consumer<String> before = LISTENER.get();
    LISTENER.set(listener);
    try {
      return work.get();
    } finally {
      LISTENER.set(before);
    }
  }
}
