package dev.azar.data;

/**
 * Something that joins Azar by a line in {@code META-INF/services/dev.azar.data.Plugin}: a game, a
 * world, a pack type, a scenario or a command. It needs a public constructor with no arguments, and
 * should do no work there.
 */
public interface Plugin {
  /** Returns the name that the command line knows it by. */
  String name();
}
