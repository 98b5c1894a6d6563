package dev.azar.sim.voyage.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.data.text.Language;
import dev.azar.data.voyage.LiveVoyagePackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WeightedTable;
import dev.azar.season.Board;
import dev.azar.season.Counters;
import dev.azar.season.Score;
import dev.azar.season.SeasonResult;
import dev.azar.season.SeasonRules;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Recorder;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.voyage.LiveVoyage;
import dev.azar.voyage.LiveVoyagePack;
import dev.azar.voyage.LiveVoyageRules;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.LiveVoyageWorld;
import dev.azar.voyage.PlayerKind;
import dev.azar.voyage.SimulatedPlayer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code season}: each trial is a new server's first season, from its first cast to its prizes. */
public final class SeasonScenario implements Scenario<LiveVoyagePack, SeasonScenario.Choices> {
  private static final Rng.Label KINDS = Rng.label("season.kinds");
  private static final long DAY = Duration.ofDays(1).toMillis();

  /** The options. */
  public record Choices(
      @Help(value = "How many play. Their kinds are drawn by the pack's shares.", label = "N")
          @Default("12")
          int players) {
    /** Checks the bounds. */
    public Choices {
      new Faults().range("players", players, 1, 100_000).throwIfAny();
    }
  }

  /** What a board's places take. A board with fewer than ten on it has no tenth. */
  private record Places(Metric first, Metric tenth, Metric last) {
    static Places declare(Board board, Plan plan) {
      String name = Names.of(board);
      String what =
          switch (board) {
            case MOST_FISH -> "Fish for ";
            case HEAVIEST_FISH -> "Grams of the heaviest fish for ";
            case MOST_COINS -> "Coins from fish for ";
            case MOST_RARE_FISH -> "Rare fish for ";
          };
      return new Places(
          plan.ratio(name + ".first", what + "first place"),
          plan.ratio(name + ".tenth", what + "tenth place"),
          plan.ratio(name + ".last", what + "last place"));
    }

    void measure(List<Score> top, Recorder out) {
      if (!top.isEmpty()) {
        out.record(first, top.get(0).value(), 1);
        out.record(last, top.get(top.size() - 1).value(), 1);
      }
      if (top.size() >= 10) {
        out.record(tenth, top.get(9).value(), 1);
      }
    }
  }

  /** The registration. */
  public SeasonScenario() {}

  @Override
  public String name() {
    return "season";
  }

  @Override
  public String summary() {
    return "A server's season of the voyage: what each board's places take, and what is paid.";
  }

  @Override
  public PackType<LiveVoyagePack> packType() {
    return new LiveVoyagePackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    // Fewer trials would give no intervals.
    return 5;
  }

  @Override
  public Trial prepare(LiveVoyagePack pack, Choices options, Plan plan) {
    LiveVoyageWorld world = new LiveVoyageWorld(pack, Language.of("en"));
    WeightedTable<PlayerKind> population = WeightedTable.of(pack.players(), PlayerKind::share);
    Map<Board, Places> boards =
        Maps.toMap(ImmutableList.copyOf(Board.values()), board -> Places.declare(board, plan));
    Metric prizes = plan.mean("prizes", "Coins paid in prizes");
    Metric winners = plan.mean("winners", "Players who win a prize", 0, options.players());
    Map<PlayerKind, Metric> shares =
        Maps.toMap(
            pack.players(),
            kind -> plan.share("prizes." + kind.id(), "Share of the prizes won by: " + kind.id()));
    return (number, seed, out) -> {
      List<PlayerKind> kinds = new ArrayList<>();
      ListMultimap<Board, Score> rows = MultimapBuilder.treeKeys().arrayListValues().build();
      for (int player = 0; player < options.players(); player++) {
        kinds.add(population.draw(seed.fork(KINDS).fork(player).draws()));
        play(world, kinds.get(player), player, seed.fork(player), out).scores().forEach(rows::put);
      }
      SeasonRules seasons = world.machine().seasons();
      SeasonResult result = seasons.close(1, rows::get, seasons.endOf(1) + DAY).orElseThrow();
      result.boards().forEach((board, top) -> requireNonNull(boards.get(board)).measure(top, out));
      long paid = result.prizes().stream().mapToLong(SeasonResult.Prize::coins).sum();
      out.record(prizes, paid);
      out.record(
          winners, result.prizes().stream().map(SeasonResult.Prize::player).distinct().count());
      shares.values().forEach(share -> out.record(share, 0, paid));
      for (SeasonResult.Prize prize : result.prizes()) {
        PlayerKind winner = kinds.get(Integer.parseInt(prize.player()));
        out.record(requireNonNull(shares.get(winner)), prize.coins(), 0);
      }
    };
  }

  /** Players never meet, so each plays the whole season in turn and leaves only their scores. */
  private static Counters play(
      LiveVoyageWorld world, PlayerKind kind, int id, Rng seed, Recorder out) {
    LiveVoyageRules rules = world.machine();
    LiveVoyage start = rules.start(new LiveVoyageSetup(Integer.toString(id), 1), seed);
    SimulatedPlayer player =
        new SimulatedPlayer(
            rules, kind, start, seed, (at, sent, step) -> out.saw(world, at, sent, step.events()));
    for (long day = rules.seasons().endOf(0); day < rules.seasons().endOf(1); day += DAY) {
      player.play(day, day + Duration.ofMinutes(kind.minutes()).toMillis());
    }
    return player.state().counters();
  }
}
