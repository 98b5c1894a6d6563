package dev.azar.sim.limbo;

import dev.azar.data.Help;
import dev.azar.data.limbo.LimboPackType;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.limbo.LimboPack;
import dev.azar.limbo.LimboWorld;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;

/** {@code limbo}: each trial is the first day of a server, and results are grouped by circle. */
public final class LimboScenario implements Scenario<LimboPack, LimboScenario.Choices> {
  /** The options: how many come, and how they behave. */
  public record Choices(
      @Help(value = "Players who come in the day, each at a random time.", label = "N")
          @Default("100")
          int players,
      @Help(value = "Runs that each plays, one after another.", label = "N") @Default("3") int runs,
      @Help(value = "The mean time at a node.", label = "SECONDS") @Default("60") int nodeSeconds,
      @Help(value = "Nodes in a circle.", label = "N") @Default("8") int nodesPerCircle,
      @Help(value = "The chance of dying at each node.", label = "PERCENT") @Default("4")
          int deathPercent,
      @Help(value = "The chance of thanking an Echo.", label = "PERCENT") @Default("30")
          int thankPercent,
      @Help(value = "The chance of claiming a lost soul.", label = "PERCENT") @Default("70")
          int claimPercent) {
    /** Checks the options. */
    public Choices {
      new Faults()
          .range("players", players, 1, 100_000)
          .range("runs", runs, 1, 100)
          .range("nodeSeconds", nodeSeconds, 1, 3600)
          .range("nodesPerCircle", nodesPerCircle, 1, 1000)
          .range("deathPercent", deathPercent, 0, 100)
          .range("thankPercent", thankPercent, 0, 100)
          .range("claimPercent", claimPercent, 0, 100)
          .throwIfAny();
    }
  }

  /** The registration. */
  public LimboScenario() {}

  @Override
  public String name() {
    return "limbo";
  }

  @Override
  public String summary() {
    return "A day of a server: how many players it takes for Limbo to feel inhabited.";
  }

  @Override
  public PackType<LimboPack> packType() {
    return new LimboPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 12;
  }

  @Override
  public Trial prepare(LimboPack pack, Choices options, Plan plan) {
    LimboWorld world = new LimboWorld(pack);
    DayRecorder.Metrics metrics = DayRecorder.Metrics.declare(plan, pack.circles());
    return (number, seed, out) ->
        new ServerDay(pack, world, options, seed, new DayRecorder(metrics, out), out).run();
  }
}
