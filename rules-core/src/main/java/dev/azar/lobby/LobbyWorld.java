package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Words;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldControls;
import dev.azar.kernel.WorldInputs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lobby for general tools: the laws and replays. */
public final class LobbyWorld implements World<LobbySetup, Lobby, LobbyCommand, LobbyEvent> {
  /** The account that opens the first room, and that a person plays by hand. */
  static final String FIRST_HOST = "first-host";

  private static final int SAMPLED_PLAYERS = 5;
  private static final ImmutableList<Integer> LONGEST_GAPS =
      ImmutableList.of(1, 3_000, 60_000, 400_000);

  private final LobbyRules rules;

  /** The world of these rules. */
  public LobbyWorld(LobbyRules rules) {
    this.rules = rules;
  }

  @Override
  public LobbyRules machine() {
    return rules;
  }

  @Override
  public Lobby start(LobbySetup setup, Rng seed) {
    List<LobbyCommand> commands = new ArrayList<>();
    if (setup.regulars()) {
      commands.add(new LobbyCommand.Provision());
    }
    if (setup.game().isPresent()) {
      commands.add(new LobbyCommand.Register(FIRST_HOST, FIRST_HOST));
      commands.add(
          new LobbyCommand.Open("first-room", FIRST_HOST, setup.seats(), setup.game(), seed));
    }
    Lobby lobby = Lobby.EMPTY;
    for (LobbyCommand command : commands) {
      Step<Lobby, LobbyEvent> step = rules.step(lobby, command, 0);
      if (step instanceof Step.Refused<Lobby, LobbyEvent> refused) {
        throw new IllegalArgumentException(refused.reason());
      }
      lobby = step.orThrow().state();
    }
    return lobby;
  }

  @Override
  public LobbyWorld forReplayOf(int rulesVersion) {
    return new LobbyWorld(rules.forReplayOf(rulesVersion));
  }

  @Override
  public LobbyWorld withInputs(WorldInputs inputs) {
    return new LobbyWorld(rules.withInputs(inputs));
  }

  @Override
  public LobbyCommand tick() {
    return new LobbyCommand.Tick();
  }

  @Override
  public Timed<LobbyCommand> sample(Lobby lobby, long nowMillis, Rng rng) {
    Draws draws = rng.draws();
    long at = nowMillis + draws.below(draws.pick(LONGEST_GAPS));
    String player = "player-" + draws.below(SAMPLED_PLAYERS);
    if (!lobby.players().containsKey(player) && draws.percent(80)) {
      return new Timed<>(at, new LobbyCommand.Register(player, player));
    }
    List<Room> rooms = ImmutableList.copyOf(lobby.rooms().values());
    Optional<Room> own = rooms.stream().filter(room -> room.seatOf(player).isPresent()).findFirst();
    if (rooms.isEmpty() || draws.percent(own.isPresent() ? 5 : 50)) {
      Optional<String> game =
          draws.percent(25)
              ? Optional.empty()
              : rooms.stream().flatMap(room -> room.game().stream()).findFirst();
      return new Timed<>(
          at,
          new LobbyCommand.Open(
              "room-" + at, player, draws.between(1, 4), game, Rng.of(draws.nextLong())));
    }
    if (own.isEmpty() && draws.percent(70)) {
      return new Timed<>(at, new LobbyCommand.Join(draws.pick(rooms).id(), player));
    }
    return new Timed<>(at, inRoom(own.orElseGet(() -> draws.pick(rooms)), player, draws));
  }

  @Override
  public String tell(LobbyEvent event) {
    return LobbyText.tell(event);
  }

  @Override
  public String tell(LobbyEvent event, Words words) {
    return new LobbyWords(words).tell(event);
  }

  @Override
  public Optional<WorldControls<Lobby, LobbyCommand>> byHand(Words words) {
    return Optional.of(new LobbyControls(rules, new LobbyScreen(rules, words), words));
  }

  @Override
  public List<String> narrate(Lobby before, List<LobbyEvent> events, Lobby after, Words words) {
    return new LobbyScreen(rules, words).narrate(before, events, after);
  }

  private LobbyCommand inRoom(Room room, String player, Draws draws) {
    Optional<Sitting> sitting = rules.sitting(room, player);
    List<String> legal = sitting.map(at -> at.match().legal(at.seat())).orElse(ImmutableList.of());
    if (!legal.isEmpty() && draws.percent(80)) {
      return new LobbyCommand.Act(
          room.id(), player, sitting.orElseThrow().match().nextStep(), draws.pick(legal));
    }
    return draws.pick(
        ImmutableList.of(
            new LobbyCommand.Tick(),
            new LobbyCommand.Provision(),
            new LobbyCommand.Leave(room.id(), player),
            new LobbyCommand.Start(room.id(), player),
            new LobbyCommand.Say(room.id(), player, draws.below(9), "hello"),
            new LobbyCommand.Act(room.id(), player, draws.below(3), "nonsense"),
            new LobbyCommand.Finish(room.id(), ImmutableList.of(new Seat(draws.below(4))))));
  }
}
