package dev.azar.lobby;

import dev.azar.kernel.Seat;

/** The end of a match: XP for those still seated, with a daily cap for regulars. */
final class Awards {
  static final long DAY_MILLIS = 24 * 60 * 60 * 1000L;

  private Awards() {}

  static void finish(
      LobbyDraft draft, Room room, LobbyEvent.Finished finished, LobbyPack.Experience experience) {
    draft.tell(finished);
    long day = draft.now() / DAY_MILLIS;
    for (Seat seat : finished.seats()) {
      int xp = finished.outcome().wonBy(seat) ? experience.win() : experience.played();
      room.chair(seat)
          .player()
          .map(draft.lobby()::player)
          .filter(
              player ->
                  xp > 0
                      && (!player.regular()
                          || player.awardsOn(day) < experience.regularAwardsPerDay()))
          .ifPresent(
              player -> {
                draft.put(player.awarded(xp, day));
                draft.tell(new LobbyEvent.Awarded(draft.now(), player.id(), xp));
              });
    }
  }
}
