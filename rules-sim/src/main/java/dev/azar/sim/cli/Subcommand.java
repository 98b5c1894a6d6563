package dev.azar.sim.cli;

import static java.util.Objects.requireNonNull;

import dev.azar.data.Plugin;

/**
 * A command of {@code azar}: a class with picocli's annotations. A game adds one of its own by
 * registering it as a {@link Plugin}.
 */
public interface Subcommand extends Plugin {
  /** The exit status of a command that succeeded. */
  int DONE = 0;

  /** The exit status when a check, a gate or a verification fails. */
  int FAILED = 1;

  /** The exit status for bad usage or bad input. */
  int BAD_INPUT = 2;

  /** Returns the name in the class's {@code @Command} annotation. */
  @Override
  default String name() {
    return requireNonNull(getClass().getAnnotation(picocli.CommandLine.Command.class)).name();
  }

  /**
   * Runs the command and returns its exit status. For bad input, throw a {@link
   * dev.azar.data.BadInputException}.
   */
  int run(Terminal terminal);
}
