package dev.azar.limbo;

import dev.azar.kernel.Faults;

/**
 * The weights by which a node is drawn.
 *
 * @param soulWithShovel replaces {@code soul} for a player with the gravedigger's shovel
 * @param host all of the host's own nodes together
 */
public record NodeWeights(int echo, int soul, int soulWithShovel, int coliseum, int host) {
  private static final int MOST = 1_000_000;

  /** Checks the weights. */
  public NodeWeights {
    new Faults()
        .range("echo", echo, 0, MOST)
        .range("soul", soul, 0, MOST)
        .range("soulWithShovel", soulWithShovel, 0, MOST)
        .range("coliseum", coliseum, 0, MOST)
        .range("host", host, 0, MOST)
        .check(
            echo > 0 || host > 0 || (soul > 0 && soulWithShovel > 0),
            "host",
            "leaves nothing to draw above the Coliseum. Give a node some weight.")
        .throwIfAny();
  }
}
