package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.Options;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.internal.run.LineupDraft;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.text.Figures;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects the metrics and groups that a scenario declares. Results keep the order of declaration.
 */
public final class Plan {
  private static final Rng.Label CYCLES = Rng.label("sim.cycles");

  private final Map<String, Metric> metrics = new LinkedHashMap<>();
  private final Map<String, Series> series = new LinkedHashMap<>();
  private final Map<String, Group> groups = new LinkedHashMap<>();
  private final Map<String, Long> facts = new LinkedHashMap<>();
  private final Map<String, Double> exact = new LinkedHashMap<>();
  private final Map<String, String> inputs = new LinkedHashMap<>();
  private final ImmutableList.Builder<Result.Curve> curves = ImmutableList.builder();
  private final Rng seed;
  private final boolean listOrder;
  private final Map<String, Double> jackpots = new LinkedHashMap<>();
  private final Consumer<String> warnings;
  private final LineupDraft lineup;
  private @Nullable PackFiles packFiles;
  private List<String> overrides = List.of();
  private int cycles;

  Plan(Rng seed, boolean listOrder, Consumer<String> warnings) {
    this(seed, listOrder, new LineupDraft("", ImmutableMap.of(), ImmutableMap.of()), warnings);
  }

  Plan(Rng seed, boolean listOrder, LineupDraft lineup, Consumer<String> warnings) {
    this.lineup = lineup;
    this.seed = seed;
    this.listOrder = listOrder;
    this.warnings = warnings;
  }

  /** Declares a yes-or-no metric. {@code --keep} keeps the first trial that says yes. */
  public Metric rate(String name, String label) {
    return declare(name, label, Metric.Kind.RATE, 0, 1);
  }

  /**
   * Declares a whole-number metric. {@code --keep} treats the first one declared as a trial's
   * length.
   */
  public Metric mean(String name, String label) {
    return declare(
        name, label, Metric.Kind.MEAN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /**
   * Declares a whole-number metric with a known range, which its interval never leaves. Without a
   * range, an interval stays above 0 only if every trial did.
   */
  public Metric mean(String name, String label, long least, long most) {
    checkArgument(least <= most, "the range of %s runs backwards: %s to %s", name, least, most);
    return declare(name, label, Metric.Kind.MEAN, (double) least, (double) most);
  }

  /** Declares a ratio of two totals, such as coins per cast. */
  public Metric ratio(String name, String label) {
    return declare(
        name, label, Metric.Kind.RATIO, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /** Declares a ratio of a part to its whole, whose interval is kept between 0 and 1. */
  public Metric share(String name, String label) {
    return declare(name, label, Metric.Kind.RATIO, 0, 1);
  }

  /**
   * Declares a whole number that trials measure at steps 1 to {@code steps}, of at most 1,000.
   *
   * @param unit what one step is, such as {@code day}
   */
  public Series series(String name, String label, String unit, int steps) {
    checkArgument(
        steps >= 1 && steps <= Series.MOST_STEPS,
        "a series has 1 to %s steps, but %s has %s",
        Series.MOST_STEPS,
        name,
        steps);
    int columns = series.values().stream().mapToInt(Series::steps).sum();
    Series declared = new Series(name, label, unit, steps, columns);
    checkArgument(
        series.putIfAbsent(name, declared) == null, "the series %s is declared twice", name);
    return declared;
  }

  /**
   * Returns the group with this name, and declares it if it is new. A group that no trial enters is
   * not shown.
   */
  public Group group(String name) {
    return groups.computeIfAbsent(name, unused -> new Group(groups.size() + 1));
  }

  /**
   * Deals these items out to the trials: each once in a round, in an order that the seed decides.
   * There must be at least one.
   */
  public <T> Cycle<T> cycle(Collection<? extends T> items) {
    Rng rng = seed.fork(CYCLES).fork(cycles++);
    if (listOrder && items.size() > 1) {
      warn(
          "Trials take their starts in list order, as under --list-order or a checkpoint of 0.1.0."
              + " Only whole rounds of "
              + Figures.count(items.size())
              + " trials are a fair sample.");
    }
    return listOrder ? Cycle.inListOrder(items) : Cycle.shuffled(items, rng);
  }

  /**
   * Returns the bot that one of the scenario's options names for a seat. Ask once for each seat, in
   * order. The scenario then takes {@code --bots} and {@code --mistakes}, its results name the bot,
   * and {@code skill} can run it, provided that the option is {@code bot} or is labelled {@code
   * NAME[:N]}.
   */
  public <V, A> Bot<V, A> bot(Seat seat, String option, String name, Game<?, ?, A, ?, V> game) {
    return lineup.seat(game, seat, option, name, (given, bot) -> Options.bot(given, bot, game));
  }

  /** The same for a game that may lack {@link Game#imagine}, which a setup lets it find out. */
  public <U, V, A> Bot<V, A> bot(
      Seat seat, String option, String name, Game<U, ?, A, ?, V> game, U setup) {
    return lineup.seat(
        game, seat, option, name, (given, bot) -> Options.bot(given, bot, game, setup));
  }

  /**
   * Declares the metric {@code lead}, if {@code --bots} has filled two seats. A trial records 1 if
   * the first seat won, -1 if the second did, and otherwise 0. By it {@code skill} tells what more
   * search is worth, and which seat gains from it.
   */
  public Optional<Metric> lead() {
    return lineup.isHeadToHead()
        ? Optional.of(mean("lead", "The first seat's wins less its losses", -1, 1))
        : Optional.empty();
  }

  /** States a count about the input, such as {@code starts}. It becomes a top-level JSON field. */
  public void fact(String name, long value) {
    facts.put(name, value);
  }

  /** Describes an input in words for reports, such as the cards of a deck by name. */
  public void input(String what, String description) {
    inputs.put(what, description);
  }

  /** States a metric's true value, where analysis gives one, to be shown beside the estimate. */
  public void exact(Metric metric, double value) {
    exact.put(metric.name(), value);
  }

  /**
   * States that one rare event, such as a top prize, adds about this much to a trial's mean or
   * numerator. Trials cannot show an event that they never met, so without this a short run would
   * be sure of too low a value. With it, the interval leaves room for the event.
   */
  public void jackpot(Metric metric, double amount) {
    checkArgument(
        amount >= 0 && Double.isFinite(amount), "a jackpot must be 0 or more, but was %s", amount);
    jackpots.put(metric.name(), amount);
  }

  /**
   * Has reports draw the chance of being done against what a trial has spent.
   *
   * @param steps a mean that counts a trial's steps
   * @param across what is spent, such as {@code pulls} or {@code cost}
   * @param each how much of it one step takes
   * @param exact the true chance of being done within so many steps, where analysis gives it
   */
  public void curve(Metric steps, String across, long each, Map<Long, Double> exact) {
    checkArgument(steps.kind() == Metric.Kind.MEAN, "a curve needs a mean, but %s is not", steps);
    checkArgument(each > 0, "a step must take 1 or more, but takes %s", each);
    curves.add(new Result.Curve(steps.name(), across, each, ImmutableSortedMap.copyOf(exact)));
  }

  /** Tells the user of something that does not stop the run. */
  public void warn(String warning) {
    warnings.accept(warning);
  }

  /** Loads the run's pack as another type of its family, such as the story around a duel. */
  public <P> P pack(PackType<P> type) {
    checkState(packFiles != null, "an analysis has only the pack that it is given");
    return Packs.load(type, packFiles, overrides).content();
  }

  void readsPackFrom(PackFiles files, List<String> withOverrides) {
    packFiles = files;
    overrides = withOverrides;
  }

  LineupDraft lineup() {
    return lineup;
  }

  ImmutableMap<String, String> inputs() {
    return ImmutableMap.copyOf(inputs);
  }

  ImmutableList<Result.Curve> curves() {
    return curves.build();
  }

  boolean hasCycle() {
    return cycles > 0;
  }

  CellLayout layout() {
    return new CellLayout(
        ImmutableList.copyOf(metrics.values()),
        ImmutableList.copyOf(groups.keySet()),
        ImmutableMap.copyOf(facts),
        ImmutableMap.copyOf(exact),
        ImmutableMap.copyOf(jackpots),
        ImmutableList.copyOf(series.values()));
  }

  private Metric declare(String name, String label, Metric.Kind kind, double least, double most) {
    Metric metric = new Metric(name, label, kind, least, most, metrics.size(), 0);
    checkArgument(
        metrics.putIfAbsent(name, metric) == null, "the metric %s is declared twice", name);
    return metric;
  }
}
