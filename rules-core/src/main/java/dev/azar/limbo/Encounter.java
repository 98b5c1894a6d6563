package dev.azar.limbo;

import dev.azar.coliseum.Creature;
import java.util.Optional;

/** What is open at a node, waiting for the player. */
public sealed interface Encounter {
  /** A lost soul, with its creature as the finder would get it. Another may claim it first. */
  record AtSoul(long soul, int circle, Creature creature) implements Encounter {}

  /** An orphan, which nobody lost. */
  record AtOrphan(Creature creature) implements Encounter {}

  /** The gate of the Coliseum. */
  record AtGate() implements Encounter {}

  /** In the queue, with the name of the spectre on offer once there is one. */
  record InQueue(long ticket, Optional<String> spectre) implements Encounter {}

  /** In a fight. */
  record InBout(long bout) implements Encounter {}
}
