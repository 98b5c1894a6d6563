package dev.azar.live;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a seat or a spectator may know of a live match.
 *
 * @param nextStep the number that the next action should carry
 * @param lastEvent the number of the latest event that this view reflects
 * @param game the game's own view, as its JSON text
 * @param legal the ids of the viewer's legal actions; empty for a spectator
 */
public record LiveView(
    Optional<Seat> viewer,
    int nextStep,
    int lastEvent,
    Turn turn,
    ImmutableList<Timing> seats,
    String game,
    ImmutableList<String> legal) {
  /**
   * One seat's time.
   *
   * @param leftMillis its time for the match, as it stood when its clock last started or stopped
   * @param dueMillis when it will time out, by its clock or by its absence
   */
  public record Timing(OptionalLong leftMillis, OptionalLong dueMillis, boolean away) {}
}
