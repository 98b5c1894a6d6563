package dev.azar.sim.coliseum;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.ColiseumPack;
import dev.azar.coliseum.CreatureSpecies;
import dev.azar.coliseum.Fight;
import dev.azar.coliseum.FightGame;
import dev.azar.coliseum.FightSetup;
import dev.azar.data.Help;
import dev.azar.data.coliseum.ColiseumPackType;
import dev.azar.data.coliseum.LevelPair;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.Group;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.Optional;

/**
 * {@code coliseum}: each trial is one fight, and results are grouped by the species that leads A.
 */
public final class FightScenario implements Scenario<ColiseumPack, FightScenario.Choices> {
  private static final Rng.Label TEAMS = Rng.label("coliseum.teams");

  /** The options. */
  public record Choices(
      @Help(value = "The levels of teams A and B, before they are rescaled.", label = "A,B")
          @Default("20,25")
          LevelPair levels,
      @Help(value = "Creatures in each team.", label = "N") @Default("3") int creatures,
      @Help("Fight at those levels, with no rescaling.") @Default("false") boolean unscaled,
      @Help(value = "Who plays both teams: greedy, random or mcts.", label = "NAME[:N]")
          @Default("greedy")
          String bot) {
    /** Checks the options. */
    public Choices {
      new Faults().range("creatures", creatures, 1, 6).throwIfAny();
    }
  }

  /** The registration. */
  public FightScenario() {}

  @Override
  public String name() {
    return "coliseum";
  }

  @Override
  public String summary() {
    return "A creature fight between teams of two levels: is rescaling fair?";
  }

  @Override
  public PackType<ColiseumPack> packType() {
    return new ColiseumPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 50_000;
  }

  @Override
  public Trial prepare(ColiseumPack pack, Choices options, Plan plan) {
    options.levels().check(pack);
    FightGame game = new FightGame(pack);
    Bestiary bestiary = game.rules().bestiary();
    var bots =
        Seat.upTo(2).stream().map(seat -> plan.bot(seat, "bot", options.bot(), game)).toList();

    Metric win = plan.rate("win", "Team A wins");
    Metric draw = plan.rate("draw", "Both teams fall together");
    Metric turns = plan.mean("turns", "Turns in a fight");
    Optional<Metric> lead = plan.lead();
    ImmutableMap<String, Group> leaders =
        Maps.toMap(Lists.transform(pack.species(), CreatureSpecies::name), plan::group);

    return (number, seed, out) -> {
      FightSetup drawn = options.levels().draw(bestiary, options.creatures(), seed.fork(TEAMS));
      FightSetup setup =
          options.unscaled() ? drawn : FightSetup.rescaled(drawn.first(), drawn.second(), bestiary);
      Fight end = out.play(game, setup, seed, bots, Integer.MAX_VALUE, Playout.unwatched());
      out.in(requireNonNull(leaders.get(setup.first().get(0).species())));
      out.record(win, end.first().standing() > 0);
      out.record(draw, end.first().standing() + end.second().standing() == 0);
      lead.ifPresent(
          metric ->
              out.record(metric, Integer.signum(end.first().standing() - end.second().standing())));
      out.record(turns, end.turn() - 1);
    };
  }
}
