package dev.azar.sim.cli;

import static java.util.Objects.requireNonNull;

import dev.azar.data.Plugin;

/**
 * A command of {@code azar}: a class with picocli's annotations. A game adds one of its own by
 * registering it as a {@link Plugin}.
 */
public interface Subcommand extends Plugin {
  /** Exit status: done. */
  int DONE = 0;

  /** Exit status: a check, gate or verification failed. */
  int FAILED = 1;

  /** Exit status: bad usage or bad input. */
  int BAD_INPUT = 2;

  /** The name in its {@code @Command} annotation. */
  @Override
  default String name() {
    return requireNonNull(getClass().getAnnotation(picocli.CommandLine.Command.class)).name();
  }

  /**
   * Runs it and returns the exit status. For bad input, throw a {@link
   * dev.azar.data.BadInputException}.
   */
  int run(Terminal terminal);
}
