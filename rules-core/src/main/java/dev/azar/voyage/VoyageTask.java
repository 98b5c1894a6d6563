package dev.azar.voyage;

import dev.azar.fishing.Catch;
import dev.azar.fishing.Dial;

/** What takes a player's time in a {@link LiveVoyage}. It goes on whether they are there or not. */
public sealed interface VoyageTask {
  /** Nothing does. */
  VoyageTask NONE = new AtRest();

  /** The player is free to cast, sail, shop or talk. */
  record AtRest() implements VoyageTask {}

  /** A cast is in the water. What bites is not rolled until it does. */
  record LineOut(long biteMillis) implements VoyageTask {}

  /** A fight. The fish is a secret until it is landed. */
  record FishOn(Catch.Fish fish, Dial dial) implements VoyageTask {}

  /** A crossing to an island. */
  record UnderSail(String island, long arrivalMillis) implements VoyageTask {}
}
