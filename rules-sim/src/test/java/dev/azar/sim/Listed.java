package dev.azar.sim;

import dev.azar.data.NoOptions;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** A scenario that records given numbers, so that its statistics can be worked by hand. */
record Listed(Function<Plan, Trial> trial) implements Scenario<NoPack, NoOptions> {
  static Experiment of(Function<Plan, Trial> trial) {
    return Experiment.prepare(
        new Listed(trial), new Job.Builder().scenario("listed").build(), warning -> {});
  }

  static Experiment rate(IntPredicate yes) {
    return of(
        plan -> {
          Metric metric = plan.rate("m", "M");
          return (number, seed, out) -> out.record(metric, yes.test((int) number));
        });
  }

  static Experiment mean(long... values) {
    return of(
        plan -> {
          Metric metric = plan.mean("m", "M");
          return (number, seed, out) -> out.record(metric, values[(int) (number % values.length)]);
        });
  }

  /** Each trial's numerator, then its denominator. */
  static Experiment ratio(long... pairs) {
    return of(
        plan -> {
          Metric metric = plan.ratio("m", "M");
          return (number, seed, out) ->
              out.record(
                  metric,
                  pairs[2 * (int) number % pairs.length],
                  pairs[(2 * (int) number + 1) % pairs.length]);
        });
  }

  @Override
  public String name() {
    return "listed";
  }

  @Override
  public String summary() {
    return "Given numbers.";
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Class<NoOptions> options() {
    return NoOptions.class;
  }

  @Override
  public Trial prepare(NoPack pack, NoOptions options, Plan plan) {
    return trial.apply(plan);
  }
}
