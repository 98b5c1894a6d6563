package dev.azar.lobby;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Ordering;
import dev.azar.kernel.Machine;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.WorldInputs;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The lobby: rooms, the regulars who fill them, and the matches that they play.
 *
 * <pre>{@code
 * Lobby lobby = rules.step(Lobby.EMPTY, new LobbyCommand.Provision(), now).orThrow().state();
 * }</pre>
 *
 * <p>A refusal changes nothing: timers that were due fire with the next accepted command.
 */
public final class LobbyRules implements Machine<Lobby, LobbyCommand, LobbyEvent> {
  /** Version 1 let a human play from a program's seat. */
  private static final int VERSION = 2;

  /** The end of the year 9999. A later time is a host's mistake of units, and would stick. */
  private static final long LAST_MILLIS = 253_402_300_799_999L;

  private final LobbyPack pack;
  private final Games games;
  private final RulesId id;
  private final HumanClocks clocks;
  private final Matches matches;
  private final RoomTimers timers;
  private final CommandHandler commands;

  /** The lobby under this pack, whose rooms may play these games. */
  public LobbyRules(LobbyPack pack, Games games) {
    this(pack, games, VERSION, WorldInputs.LIVE);
  }

  private LobbyRules(LobbyPack pack, Games games, int version, WorldInputs inputs) {
    Regulars regulars = new Regulars(pack);
    TableStarter starter = new TableStarter(games, version > 1);
    this.id = new RulesId("lobby", version);
    this.games = games;
    this.pack = pack;
    this.clocks = new HumanClocks(pack.turnClock());
    this.matches = new Matches(pack, games, regulars, starter, clocks, inputs);
    this.timers = new RoomTimers(pack, regulars, matches, clocks);
    this.commands = new CommandHandler(pack, regulars, starter, matches, timers);
  }

  /** The rules that a replay of this version was recorded under. */
  LobbyRules forReplayOf(int version) {
    return version == 1 ? new LobbyRules(pack, games, version, WorldInputs.LIVE) : this;
  }

  LobbyRules withInputs(WorldInputs inputs) {
    return new LobbyRules(pack, games.withInputs(inputs), id.version(), inputs);
  }

  @Override
  public RulesId id() {
    return id;
  }

  @Override
  public Step<Lobby, LobbyEvent> step(Lobby lobby, LobbyCommand command, long nowMillis) {
    if (nowMillis > LAST_MILLIS) {
      return Step.refused("lobby.clock", "The time is past the year 9999; give milliseconds.");
    }
    LobbyDraft draft = new LobbyDraft(lobby);
    timers.runUntil(draft, nowMillis);
    Optional<LobbyRefusal> refusal = commands.apply(draft, command);
    if (refusal.isPresent()) {
      return refusal.get().step();
    }
    timers.runUntil(draft, draft.now());
    return draft.accepted();
  }

  @Override
  public OptionalLong nextWake(Lobby lobby) {
    return lobby.alarms().isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(lobby.alarms().first().at());
  }

  /** What anyone may know of a room. */
  public RoomView view(Lobby lobby, Room room) {
    ImmutableSortedMap.Builder<Seat, RoomView.Card> seated = ImmutableSortedMap.naturalOrder();
    for (Seat seat : Seat.upTo(room.chairs().size())) {
      room.chair(seat).player().ifPresent(id -> seated.put(seat, card(lobby.player(id))));
    }
    return new RoomView(
        room.id(),
        room.game(),
        room.chairs().size(),
        room.play().isPresent(),
        seated.buildOrThrow(),
        room.options());
  }

  /** The player's unfinished match in this room, secrets included. */
  public Optional<Sitting> sitting(Room room, String player) {
    return room.seatOf(player)
        .flatMap(seat -> matches.tableOf(room, seat).map(table -> table.sitting(seat)));
  }

  /**
   * Returns when the player's time runs out, if their clock is running. Tell only that player,
   * since a seat without a clock is a regular's.
   */
  public OptionalLong deadline(Room room, String player) {
    return room.seatOf(player)
        .map(seat -> clocks.deadline(room, seat))
        .orElse(OptionalLong.empty());
  }

  /** Those with the most XP, regulars included; ties go to the lower id. It reads every account. */
  public ImmutableList<RoomView.Card> leaderboard(Lobby lobby, int places) {
    Comparator<Player> order =
        Comparator.comparingLong(Player::xp).reversed().thenComparing(Player::id);
    return Ordering.from(order).leastOf(lobby.players().values(), Math.max(0, places)).stream()
        .map(this::card)
        .collect(toImmutableList());
  }

  private RoomView.Card card(Player player) {
    return new RoomView.Card(
        player.name(),
        player.joined(),
        1 + player.xp() / pack.experience().perLevel(),
        player.xp(),
        pack.labelRegulars() ? Optional.of(player.regular()) : Optional.empty());
  }
}
