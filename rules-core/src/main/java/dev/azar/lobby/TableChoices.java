package dev.azar.lobby;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Seat;

/**
 * What the players chose for one match. All of it is text that a client may have sent, and none of
 * it names a file.
 *
 * @param options the game's own, as on the command line without their dashes
 * @param decks the text of each deck list, by seat in the match
 */
public record TableChoices(
    ImmutableSortedMap<String, String> options, ImmutableSortedMap<Seat, String> decks) {
  /** No option and no deck. */
  public static final TableChoices NONE =
      new TableChoices(ImmutableSortedMap.of(), ImmutableSortedMap.of());
}
