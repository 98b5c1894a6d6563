package dev.azar.sim;

import static com.google.common.base.Preconditions.checkState;

import dev.azar.data.InputFile;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Draws;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scenario whose answers are known. A trial spins a wheel of 100 numbers, rolls a die, and then
 * flips as many coins as the die shows, each of them heads at the same chance.
 */
public final class Wheel implements Scenario<NoPack, Wheel.Choices> {
  public record Choices(
      @Default("30") int chance,
      @Default("6") int sides,
      @Default("0") double bias,
      @Default("even") String card,
      @Default("-1") long failFrom,
      Optional<InputFile> from) {}

  /** Runs the command line with this scenario registered, as an outsider's would be. */
  public static Cli cli(Object... args) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(
        new java.net.URLClassLoader(
            new java.net.URL[] {Wheel.class.getResource("/wheel/")}, usual));
    try {
      return Cli.run(args);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  static Experiment prepared(long seed, Map<String, String> options) {
    Job job =
        new Job.Builder().scenario("wheel").seed(Long.toString(seed)).options(options).build();
    return Experiment.prepare(new Wheel(), job, warning -> {});
  }

  @Override
  public String name() {
    return "wheel";
  }

  @Override
  public String summary() {
    return "A wheel, a die and some coins.";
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
    return 10_000;
  }

  @Override
  public Trial prepare(NoPack pack, Choices options, Plan plan) {
    Metric win = plan.rate("win", "The wheel pays");
    Metric pips = plan.mean("pips", "Pips on the die");
    Metric heads = plan.ratio("heads", "Heads per flip");
    Metric never = plan.rate("never", "The wheel falls off");
    List<Group> groups = List.of(plan.group(options.card()), plan.group("odd"));
    options.from().ifPresent(file -> plan.fact("letters", file.readText().length()));
    int ppm = options.chance() * 10_000 + (int) Math.round(options.bias() * 1_000_000);
    plan.exact(win, ppm / 1e6);
    plan.exact(pips, (options.sides() + 1) / 2.0);
    return (number, seed, out) -> {
      checkState(options.failFrom() < 0 || number < options.failFrom(), "the wheel jams");
      Draws draws = seed.draws();
      out.record(win, draws.ppm(ppm));
      int die = draws.between(1, options.sides());
      out.record(pips, die);
      out.record(never, false);
      out.in(groups.get(die % 2));
      for (int flip = 0; flip < die; flip++) {
        out.record(heads, draws.ppm(ppm) ? 1 : 0, 1);
      }
    };
  }
}
