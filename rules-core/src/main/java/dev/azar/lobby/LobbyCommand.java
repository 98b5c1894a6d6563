package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Map;
import java.util.Optional;

/** What a host tells the lobby. The host vouches that a player is who the command says. */
public sealed interface LobbyCommand {
  /** Lets time pass. */
  record Tick() implements LobbyCommand {}

  /** Gives each persona an account, unless its id has one. Send it whenever the server starts. */
  record Provision() implements LobbyCommand {}

  /** Gives a human an account. */
  record Register(String player, String name) implements LobbyCommand {}

  /**
   * Opens a room, with the player in seat 0.
   *
   * @param room an id that has never been used: it seeds the regulars' delays
   * @param game empty if the host referees the match itself, and will send {@link Finish}
   * @param seed of the match; a server takes it from {@link Rng#fromSecret}
   * @param options the game's own, which everyone in the room is shown; see {@link TableChoices}
   * @param deck the text of the player's deck list
   */
  record Open(
      String room,
      String player,
      int seats,
      Optional<String> game,
      Rng seed,
      Optional<ImmutableSortedMap<String, String>> options,
      Optional<String> deck)
      implements LobbyCommand {
    /** Opens a room with no options and no deck. */
    public Open(String room, String player, int seats, Optional<String> game, Rng seed) {
      this(room, player, seats, game, seed, Optional.empty(), Optional.empty());
    }

    /**
     * Returns this command with the game's options, named as on the command line without dashes.
     */
    public Open withOptions(Map<String, String> chosen) {
      return new Open(
          room, player, seats, game, seed, Optional.of(ImmutableSortedMap.copyOf(chosen)), deck);
    }

    /** Returns this command with the text of the player's deck list. */
    public Open withDeck(String list) {
      return new Open(room, player, seats, game, seed, options, Optional.of(list));
    }
  }

  /**
   * Takes the first free seat.
   *
   * @param deck the text of the player's deck list
   */
  record Join(String room, String player, Optional<String> deck) implements LobbyCommand {
    /** Joins with no deck. */
    public Join(String room, String player) {
      this(room, player, Optional.empty());
    }

    /** Returns this command with the text of the player's deck list. */
    public Join withDeck(String list) {
      return new Join(room, player, Optional.of(list));
    }
  }

  /** Ends a started room whose match the host refereed. */
  record Finish(String room, ImmutableList<Seat> winners) implements LobbyCommand {}

  /** A command from a human who sits in the room. */
  sealed interface FromSeat extends LobbyCommand {
    /** The room's id. */
    String room();

    /** The human's id. */
    String player();
  }

  /** Gives up the seat, and concedes its match. */
  record Leave(String room, String player) implements FromSeat {}

  /** Says a line. Its number must be above that of the player's last line here, from 1. */
  record Say(String room, String player, int number, String text) implements FromSeat {}

  /** Starts a full room at once. It is for the human in the lowest seat to do. */
  record Start(String room, String player) implements FromSeat {}

  /** Takes an action, as {@link Match#play} does. */
  record Act(String room, String player, int step, String action) implements FromSeat {}
}
