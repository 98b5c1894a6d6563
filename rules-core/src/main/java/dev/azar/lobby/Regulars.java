package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.kernel.BotSettings;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Match;
import dev.azar.kernel.Seat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Which persona takes which seat and when, how long it thinks, what it says, and how it plays. */
final class Regulars {
  private final LobbyPack pack;
  private final ImmutableMap<String, Persona> personas;

  Regulars(LobbyPack pack) {
    this.pack = pack;
    this.personas = Maps.uniqueIndex(pack.personas(), Persona::id);
  }

  void provision(LobbyDraft draft) {
    for (Persona persona : pack.personas()) {
      if (!draft.lobby().players().containsKey(persona.id())) {
        long xp = (persona.level() - 1L) * pack.experience().perLevel();
        draft.put(Player.enrolled(persona.id(), persona.name(), true, persona.joined(), xp));
        draft.tell(new LobbyEvent.Enrolled(draft.now(), persona.id()));
      }
    }
  }

  /** When a regular is due in this free seat; empty if none will come. */
  OptionalLong dueIn(Lobby lobby, Room room, Seat seat) {
    if (candidates(lobby, room).findAny().isEmpty()) {
      return OptionalLong.empty();
    }
    boolean last = room.players().size() == room.chairs().size() - 1;
    LobbyPack.Span delay = last ? pack.lastSeatDelay() : pack.seatDelay();
    return OptionalLong.of(room.chair(seat).since() + delay.drawMillis(room.luck("fill", seat)));
  }

  /** Seats one of the regulars that sit in the fewest rooms. */
  Room fill(LobbyDraft draft, Room room, Seat seat) {
    List<Player> candidates = candidates(draft.lobby(), room).toList();
    int fewest = candidates.stream().mapToInt(Player::rooms).min().orElseThrow();
    Draws draws = room.luck("persona", seat).draws();
    Player chosen = draws.pick(candidates.stream().filter(one -> one.rooms() == fewest).toList());
    Room joined = Seating.sit(draft, room, chosen, Optional.empty());
    maybeSay(
        draft, joined, seat, persona(joined, seat).greetings(), pack.chat().greetPercent(), draws);
    return joined;
  }

  /** The pace scales only the part above the least, so that no pause leaves the pack's span. */
  long thinkingMillis(Room room, Seat seat, String decision, int step) {
    long least = pack.thinking().leastSeconds() * 1000L;
    long drawn = pack.thinking().drawMillis(room.luck("think:" + decision, seat).fork(step));
    return least + (drawn - least) * persona(room, seat).pace() / 100;
  }

  void maybeRemark(LobbyDraft draft, Room room, Seat seat, int step) {
    Draws draws = room.luck("remark", seat).fork(step).draws();
    maybeSay(draft, room, seat, persona(room, seat).remarks(), pack.chat().remarkPercent(), draws);
  }

  /** A regular plays at the level that its account has reached, so it improves over time. */
  BotSettings bot(Lobby lobby, Room room, Room.Thought thought, Sitting sitting) {
    Persona persona = persona(room, thought.seat());
    long level = 1 + lobby.player(persona.id()).xp() / pack.experience().perLevel();
    return bot(persona, level, thought.decision(), sitting);
  }

  /**
   * How a regular plays: with the bot of the first style that fits, or else the first search that
   * can play the game, or else the game's own choice for the seat.
   */
  BotSettings bot(Persona persona, long level, String decision, Sitting sitting) {
    Match match = sitting.match();
    String bot =
        pack.styles().stream()
            .filter(style -> style.fits(persona, decision))
            .flatMap(style -> style.bots().stream())
            .filter(match.bots()::contains)
            .findFirst()
            .or(() -> searchFor(match))
            .orElseGet(() -> match.defaultBot(sitting.seat()));
    return pack.temperaments()
        .map(temperaments -> temperaments.settings(persona, level, bot))
        .orElseGet(() -> BotSettings.of(bot));
  }

  private Optional<String> searchFor(Match match) {
    return pack.temperaments().stream()
        .flatMap(temperaments -> temperaments.searches().stream())
        .map(Temperaments.Search::bot)
        .filter(match::canPlay)
        .findFirst();
  }

  private Stream<Player> candidates(Lobby lobby, Room room) {
    return personas.keySet().stream()
        .filter(id -> room.seatOf(id).isEmpty())
        .map(lobby.players()::get)
        .filter(player -> player != null && player.regular());
  }

  /** A regular that a new pack has dropped plays out its match, plainly and in silence. */
  private Persona persona(Room room, Seat seat) {
    String id = room.chair(seat).player().orElseThrow();
    Persona known = personas.get(id);
    return known != null
        ? known
        : new Persona(id, id, 0, 0, "1970-01-01", 1, 100, ImmutableList.of(), ImmutableList.of());
  }

  private static void maybeSay(
      LobbyDraft draft, Room room, Seat seat, List<String> lines, int percent, Draws draws) {
    if (draws.percent(percent) && !lines.isEmpty()) {
      draft.tell(new LobbyEvent.Said(draft.now(), room.id(), seat, draws.pick(lines)));
    }
  }
}
