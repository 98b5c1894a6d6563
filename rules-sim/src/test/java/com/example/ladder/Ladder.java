package com.example.ladder;

import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.sim.Cycle;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** An outsider's scenario: the player beats the first half of 200 sorted rivals. */
public final class Ladder implements Scenario<NoPack, Ladder.Choices> {
  public enum Pick {
    NUMBER,
    CYCLE,
    LUCK
  }

  public record Choices(@Default("number") Pick pick, @Default("0") int listOrder) {}

  @Override
  public String name() {
    return "ladder";
  }

  @Override
  public String summary() {
    return "A ladder of rivals.";
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 2_000;
  }

  @Override
  public Trial prepare(NoPack pack, Choices options, Plan plan) {
    Metric win = plan.rate("win", "The player wins");
    plan.fact("order", options.listOrder());
    if (options.pick() == Pick.LUCK) {
      return (number, seed, out) -> out.record(win, seed.draws().below(200) < 100);
    }
    LongFunction<Integer> rivals =
        options.pick() == Pick.CYCLE ? cycle(plan)::at : number -> (int) (number % 200);
    return (number, seed, out) -> out.record(win, rivals.apply(number) < 100);
  }

  private static Cycle<Integer> cycle(Plan plan) {
    return plan.cycle(IntStream.range(0, 200).boxed().toList());
  }
}
