package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Seat;
import dev.azar.live.OnTimeout;
import java.util.Optional;

/**
 * What happened, for the host. Ids and actions may be secrets: a player gets the {@link RoomView},
 * the chat, and what is {@link Told} to their seat. Seats are those of the room.
 */
public sealed interface LobbyEvent {
  /** When it happened; for a timer, when it was due. */
  long at();

  /** An account was made. */
  record Enrolled(long at, String player) implements LobbyEvent {}

  /** A room opened. */
  record Opened(long at, String room, int seats) implements LobbyEvent {}

  /** A human or a regular sat down. */
  record Joined(long at, String room, Seat seat, String player) implements LobbyEvent {}

  /** A human or a regular got up. */
  record Left(long at, String room, Seat seat, String player) implements LobbyEvent {}

  /** A line of chat. */
  record Said(long at, String room, Seat seat, String text) implements LobbyEvent {}

  /** A room started, with these players by seat. */
  record Started(long at, String room, ImmutableList<String> players) implements LobbyEvent {}

  /** An action was taken, under its stable id. */
  record Acted(long at, String room, Seat seat, String action) implements LobbyEvent {}

  /**
   * A human's time ran out, under a pack with a turn clock. The action that is played for them
   * follows, or the end of the match.
   */
  record TimedOut(long at, String room, Seat seat, OnTimeout answer) implements LobbyEvent {}

  /** A step's events as one human may know them, in their stored form. */
  record Told(long at, String room, Seat seat, ImmutableList<String> events)
      implements LobbyEvent {}

  /** The match of these seats ended. It has a replay unless the host refereed it. */
  record Finished(
      long at, String room, ImmutableList<Seat> seats, Outcome outcome, Optional<Replay> replay)
      implements LobbyEvent {}

  /** A player earned XP. */
  record Awarded(long at, String player, int xp) implements LobbyEvent {}

  /** A room's game threw, or could not be resumed. The room closes, and the others go on. */
  record Failed(long at, String room, String cause) implements LobbyEvent {}

  /** A room is gone. */
  record Closed(long at, String room) implements LobbyEvent {}
}
