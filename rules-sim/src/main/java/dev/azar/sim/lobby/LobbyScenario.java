package dev.azar.sim.lobby;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.Help;
import dev.azar.data.Registry;
import dev.azar.data.lobby.LobbyPackType;
import dev.azar.data.lobby.RegisteredGames;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyPack;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.LobbySetup;
import dev.azar.lobby.LobbyWorld;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Recorder;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** {@code lobby}: each trial is one room, opened by a human. */
public final class LobbyScenario implements Scenario<LobbyPack, LobbyScenario.Choices> {
  private static final int USUAL_SEATS = 4;

  /** A match can cost far more than the wait for it. */
  private static final int USUAL_PLAYED = 10;

  /** The options. */
  public record Choices(
      @Help(value = "Seats in the room. Default: 4, or one table of --game.", label = "N")
          OptionalInt seats,
      @Help(value = "Other humans who come to the room in an hour.", label = "N") @Default("2")
          double humansPerHour,
      @Help(value = "Mean minutes until a human gives up, or never.", label = "MINUTES")
          @Default("192")
          Patience patience,
      @Help("Whether regulars take empty seats.") @Default("on") boolean regulars,
      @Help(value = "A registered game for started rooms to play.", label = "GAME")
          Optional<String> game,
      @Help(value = "That game's pack.", label = "DIR|NAME") Optional<String> gamePack,
      @Help(value = "That game's options, such as piece=Qh7; join several with |.", label = "K=V")
          ImmutableList<String> gameOptions,
      @Help(value = "Rooms, from the first, that play that game. Default: 10.", label = "N")
          OptionalInt played) {
    /** Checks the options. */
    public Choices {
      new Faults()
          .check(
              humansPerHour >= 0 && humansPerHour <= 1e6,
              "humansPerHour",
              "must be from 0 to 1000000, but is %s.",
              humansPerHour)
          .check(played.orElse(0) >= 0, "played", "must be 0 or more, but is %s.", played.orElse(0))
          .check(
              game.isPresent() || (gamePack.isEmpty() && gameOptions.isEmpty()),
              "game",
              "is needed with --game-pack and --game-options.")
          .check(
              gameOptions.stream().allMatch(option -> option.indexOf('=') > 0),
              "gameOptions",
              "write each as KEY=VALUE.")
          .check(
              gameOptions.stream().map(LobbyScenario::keyOf).distinct().count()
                  == gameOptions.size(),
              "gameOptions",
              "names a key twice. Keep one.")
          .throwIfAny();
    }
  }

  /** The registration. */
  public LobbyScenario() {}

  @Override
  public String name() {
    return "lobby";
  }

  @Override
  public String summary() {
    return "A waiting room: whether it starts and how soon, with regulars or without.";
  }

  @Override
  public PackType<LobbyPack> packType() {
    return new LobbyPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 20_000;
  }

  @Override
  public Trial prepare(LobbyPack pack, Choices options, Plan plan) {
    RegisteredGames games = games(options);
    LobbyRules rules = new LobbyRules(pack, games);
    LobbyWorld world = new LobbyWorld(rules);
    int seats = options.seats().orElseGet(() -> usualSeats(pack, games, options));
    checkRoom(rules, seats, options.game());
    LobbySetup setup = new LobbySetup(options.regulars(), Optional.empty(), seats);
    Lobby start = world.start(setup, Rng.of(0));

    Metric started = plan.rate("started", "The room starts");
    Metric wait = plan.mean("wait", "Seconds from opening to start");
    Metric multiHuman = plan.rate("multi-human", "A started room has more than one human");
    Metric regulars = plan.mean("regulars", "Regulars in a started room", 0, seats - 1);
    int played = options.played().orElse(USUAL_PLAYED);
    Optional<MatchMetrics> matches = options.game().map(game -> MatchMetrics.declare(plan, played));
    if (matches.isPresent() && options.played().isEmpty()) {
      plan.warn(
          "Only the first "
              + played
              + " rooms play, so the match.* metrics rest on no more than those."
              + " Raise --played for more.");
    }

    return (number, seed, out) -> {
      Optional<String> game = options.game().filter(name -> number < played);
      RoomSimulation visit = new RoomSimulation(rules, start, options, seed);
      boolean began = visit.waitForStart(seats, game);
      out.record(started, began);
      if (began) {
        out.record(wait, visit.seconds());
        out.record(multiHuman, visit.humans() > 1);
        out.record(regulars, seats - visit.humans());
        if (game.isPresent()) {
          matches.orElseThrow().playOut(visit, out);
        }
      } else if (visit.wasCutShort()) {
        out.record(wait, visit.seconds());
        out.capped(started, wait);
      }
      if (out.keeping()) {
        out.keep(world, setup, seed, visit.commands());
      }
    };
  }

  private record MatchMetrics(Metric finished, Metric steps, Metric seconds) {
    /** Each label says how few rooms it rests on, since the heading counts all the trials. */
    static MatchMetrics declare(Plan plan, int played) {
      String rooms = played == 1 ? " (first room)" : " (first " + played + " rooms)";
      return new MatchMetrics(
          plan.rate("match.finished", "Every table plays to its end" + rooms),
          plan.mean("match.steps", "Actions in a room" + rooms),
          plan.mean("match.seconds", "Seconds from start to close" + rooms));
    }

    void playOut(RoomSimulation visit, Recorder out) {
      long start = visit.seconds();
      visit.playOut();
      boolean ended =
          visit.events(LobbyEvent.Finished.class).stream()
              .noneMatch(end -> end.outcome().reason().equals("unfinished"));
      out.record(finished, ended);
      if (!ended) {
        out.capped(steps, seconds);
      }
      out.record(steps, visit.events(LobbyEvent.Acted.class).size());
      out.record(seconds, visit.seconds() - start);
    }
  }

  private static RegisteredGames games(Choices options) {
    Map<String, String> given = new LinkedHashMap<>();
    for (String option : options.gameOptions()) {
      given.put(keyOf(option), option.substring(option.indexOf('=') + 1));
    }
    PackChoice pack = new PackChoice(options.gamePack(), ImmutableList.of());
    return options
        .game()
        .map(name -> RegisteredGames.none().with(name, Registry.game(name), pack, given))
        .orElseGet(RegisteredGames::none);
  }

  private static String keyOf(String option) {
    return Splitter.on('=').splitToList(option).get(0);
  }

  private static int usualSeats(LobbyPack pack, RegisteredGames games, Choices options) {
    int usual = Math.max(pack.leastSeats(), Math.min(USUAL_SEATS, pack.mostSeats()));
    return options
        .game()
        .flatMap(game -> games.start(game, usual, Rng.of(0)))
        .map(match -> match.seats().size())
        .map(table -> (pack.leastSeats() + table - 1) / table * table)
        .orElse(usual);
  }

  /** Lets the rules say what is wrong with the room, once and before any trial. */
  private static void checkRoom(LobbyRules rules, int seats, Optional<String> game) {
    Lobby lobby =
        rules.step(Lobby.EMPTY, new LobbyCommand.Register("human #0", "host"), 0).orThrow().state();
    if (rules.step(lobby, new LobbyCommand.Open("room", "human #0", seats, game, Rng.of(0)), 0)
        instanceof Step.Refused<Lobby, LobbyEvent> refused) {
      throw new BadInputException("--seats " + seats + ": " + refused.reason());
    }
  }
}
