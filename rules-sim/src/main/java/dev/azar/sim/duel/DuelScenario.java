package dev.azar.sim.duel;

import com.google.common.collect.Iterables;
import dev.azar.data.Help;
import dev.azar.data.InputFile;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackType;
import dev.azar.duel.DropTable;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Ending;
import dev.azar.duel.Finish;
import dev.azar.duel.Rank;
import dev.azar.duel.Rival;
import dev.azar.duel.Victory;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Default;
import dev.azar.kernel.Names;
import dev.azar.sim.Cycle;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Recorder;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.duel.internal.DuelPlayer;
import dev.azar.sim.duel.internal.Matchups;
import dev.azar.sim.duel.internal.RivalGroup;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code duel}: each trial is one duel, and results are grouped by rival. */
public final class DuelScenario implements Scenario<DuelPack, DuelScenario.Choices> {
  /** The options. */
  public record Choices(
      @Help(
              value = "The rivals, met equally often: 17, a name, 33..38, 21,23,25 or all.",
              label = "LIST")
          @Default("all")
          String rival,
      @Help(
              value = "The player's deck list. Default: a fresh starter deck for each duel.",
              label = "FILE")
          Optional<InputFile> deck,
      @Help(
              value = "Who plays: random, greedy, tec, expert, search, expert-search or mcts.",
              label = "NAME[:N]")
          @Default("greedy")
          String bot,
      @Help(value = Matchups.HELP, label = Matchups.LABEL) @Default("none") String terrain,
      @Help("That terrain returns as each of the rival's turns starts.") @Default("false")
          boolean lockTerrain) {}

  /** The registration. */
  public DuelScenario() {}

  @Override
  public String name() {
    return "duel";
  }

  @Override
  public String summary() {
    return "A card duel: how hard each rival is, and which ranks a deck earns.";
  }

  @Override
  public PackType<DuelPack> packType() {
    return new DuelPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 19_500;
  }

  @Override
  public Trial prepare(DuelPack pack, Choices options, Plan plan) {
    List<Rival> rivals = new DuelOptions(pack.catalog()).rivals(options.rival());
    List<Matchup> matchups =
        Matchups.of(pack, rivals, options.terrain(), options.lockTerrain(), plan::pack);
    DuelPlayer duels = new DuelPlayer(pack, options.bot(), options.deck(), plan);
    Cycle<RivalGroup> opponents = plan.cycle(RivalGroup.of(matchups, pack.catalog(), plan));
    Metrics metrics = new Metrics(pack, plan);
    return (number, seed, out) -> {
      RivalGroup opponent = opponents.at(number);
      DuelSetup setup = opponent.matchup().with(duels.deck(seed));
      Duel end = duels.play(setup, seed, out);
      duels.keep(setup, seed, out);
      out.in(opponent.group());
      metrics.record(end, duels.win(end), out);
    };
  }

  /** Every rate is a share of all the duels, so those of the ranks sum to that of a win. */
  private static final class Metrics {
    private final Metric win;
    private final Metric turns;
    private final Metric starchips;
    private final Map<DropTable, Metric> tables = new EnumMap<>(DropTable.class);
    private final Map<String, Metric> ranks = new LinkedHashMap<>();
    private final Map<Ending, Metric> endings = new EnumMap<>(Ending.class);
    private final Metric score;

    Metrics(DuelPack pack, Plan plan) {
      win = plan.rate("win", "The player wins");
      turns = plan.mean("turns", "Turns in a duel, of both sides");
      starchips = plan.mean("starchips", "Starchips for each duel, won or lost");
      for (DropTable table : List.of(DropTable.POW, DropTable.TEC, DropTable.BCD)) {
        tables.put(
            table,
            plan.rate("drop." + Names.of(table), "A win that drops from the " + table + " table"));
      }
      score = plan.mean("score", "Score of a win");
      for (Rank rank : pack.ranks().reverse()) {
        String key = rank.name().toLowerCase(Locale.ROOT).replace(' ', '-');
        ranks.put(rank.name(), plan.rate("rank." + key, "A win of rank " + rank.name()));
      }
      endings.put(Ending.LIFE, plan.rate("ending.life", "A side runs out of life points"));
      endings.put(Ending.DECK_OUT, plan.rate("ending.deck-out", "A side runs out of cards"));
      endings.put(Ending.EXODIA, plan.rate("ending.exodia", "A side holds every piece"));
    }

    void record(Duel end, Optional<Victory> victory, Recorder out) {
      Rank rank = victory.map(Victory::rank).orElse(null);
      Ending ending = end.finish().map(Finish::ending).orElse(null);
      out.record(win, rank != null);
      out.record(turns, end.turn());
      out.record(starchips, rank == null ? 0 : rank.starchips());
      victory.ifPresent(won -> out.record(score, won.score()));
      tables.forEach((table, metric) -> out.record(metric, rank != null && rank.table() == table));
      ranks.forEach((name, metric) -> out.record(metric, rank != null && rank.name().equals(name)));
      endings.forEach((each, metric) -> out.record(metric, each == ending));
      if (ending == null) {
        out.capped(win, turns, starchips);
        Iterables.concat(tables.values(), ranks.values(), endings.values()).forEach(out::capped);
      }
    }
  }
}
