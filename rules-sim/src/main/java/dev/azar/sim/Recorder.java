package dev.azar.sim;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Json;
import dev.azar.data.Recording;
import dev.azar.data.ReplayFile;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Match;
import dev.azar.kernel.Names;
import dev.azar.kernel.Played;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldReplay;
import dev.azar.sim.internal.output.KeptSteps;
import dev.azar.sim.internal.output.TrialRow;
import dev.azar.sim.internal.output.TrialStep;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.CellObserver;
import dev.azar.sim.internal.stats.SeriesRecorder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes what one trial measured. What a trial records for one metric adds up, and counts as one
 * observation; a trial that records nothing for a metric does not count towards it.
 */
public final class Recorder {
  private final ImmutableList<Metric> metrics;
  private final int columns;
  private final long[] numerators;
  private final long[] denominators;
  private final boolean[] recorded;
  private final boolean[] capped;
  private final int[] touched;
  private final SeriesRecorder points;
  private final boolean keeping;

  private boolean anyCapped;
  private int touchedCount;
  private int groupRow;
  private @Nullable Consumer<TrialStep> steps;

  /** Whether the trial has called {@code saw}, so that its events need not come from its replay. */
  private boolean reportsSteps;

  private @Nullable Function<PackRef, Recording> replay;

  /** Creates a recorder that drops the points of series. */
  Recorder(CellLayout layout, boolean keeping) {
    this(layout, keeping, (cell, trial, x, y, capped) -> {});
  }

  /** Creates a recorder whose {@link #commit} gives the points of series to their own tally. */
  Recorder(CellLayout layout, boolean keeping, CellObserver seriesTally) {
    this.points = new SeriesRecorder(layout, seriesTally);
    this.metrics = layout.metrics();
    this.columns = metrics.size();
    this.numerators = new long[layout.cells()];
    this.denominators = new long[layout.cells()];
    this.recorded = new boolean[layout.cells()];
    this.capped = new boolean[layout.cells()];
    this.touched = new int[layout.cells()];
    this.keeping = keeping;
  }

  /** Counts this whole trial in a group, as well as in the run. */
  public void in(Group group) {
    groupRow = group.row();
  }

  /** Records a yes or a no for a rate. If a trial records several, one yes makes it a yes. */
  public void record(Metric rate, boolean yes) {
    int cell = touch(rate, Metric.Kind.RATE);
    numerators[cell] |= yes ? 1 : 0;
    denominators[cell] = 1;
  }

  /** Adds to this trial's value for a mean. */
  public void record(Metric mean, long value) {
    int cell = touch(mean, Metric.Kind.MEAN);
    numerators[cell] = Math.addExact(numerators[cell], value);
    denominators[cell] = 1;
  }

  /** Adds to this trial's numerator and denominator for a ratio. */
  public void record(Metric ratio, long numerator, long denominator) {
    int cell = touch(ratio, Metric.Kind.RATIO);
    numerators[cell] = Math.addExact(numerators[cell], numerator);
    denominators[cell] = Math.addExact(denominators[cell], denominator);
  }

  /**
   * Adds to this trial's value for one step of a series, from 1. It counts in the trial's group
   * too.
   */
  public void record(Series series, int step, long value) {
    points.add(series.column(step), value);
  }

  /**
   * Says that this trial stopped at a cap, so that what it records for these metrics is only a
   * lower bound. Results then say "at least", and decisions use only what the bound shows.
   *
   * <pre>{@code
   * out.record(duels, played);
   * if (!dropped) {
   *   out.capped(duels);
   * }
   * }</pre>
   *
   * <p>For a rate, a no then means "not yet", and a yes stays a yes. The mark holds in every group
   * in which the trial records the metric; {@link Metric#in} limits it to one group.
   */
  public void capped(Metric... metrics) {
    for (Metric metric : metrics) {
      capped[metric.cell(columns)] = true;
      anyCapped = true;
    }
  }

  /** Has bots play a match, as {@link Playout} does, and makes it the trial's replay. */
  public <U, S, A, E, V> S play(
      Game<U, S, A, E, V> game,
      U setup,
      Rng seed,
      List<Bot<V, A>> bots,
      int maxSteps,
      Playout.Watcher<S, A, E> watcher) {
    if (!keeping) {
      Consumer<TrialStep> wanted = steps;
      return Playout.run(
          game.rules(),
          game.start(setup, seed),
          seed,
          bots,
          maxSteps,
          wanted == null
              ? watcher
              : (seat, action, step) -> {
                wanted.accept(new TrialStep.InGame<>(game, seat, action, step.events()));
                watcher.stepped(seat, action, step);
              });
    }
    List<Played> actions = new ArrayList<>();
    S end =
        Playout.run(
            game.rules(),
            game.start(setup, seed),
            seed,
            bots,
            maxSteps,
            (seat, action, step) -> {
              actions.add(new Played(seat, game.write(action)));
              watcher.stepped(seat, action, step);
            });
    keep(game, setup, seed, actions);
    return end;
  }

  /**
   * Returns whether this trial's replay is wanted. Only a trial that drives a match or a world
   * itself needs to ask. If the run wants events, they are taken from the replay, unless the trial
   * reports them with {@code saw}.
   */
  public boolean keeping() {
    return keeping || (steps != null && !reportsSteps);
  }

  /**
   * Returns whether the run wants this trial's events, as {@code --events} and {@code --explain}
   * do.
   */
  public boolean watching() {
    return steps != null;
  }

  /**
   * Reports a step of a match that the trial drives itself. It is quicker than leaving the events
   * to {@code keep}, and covers a trial of several matches. {@link #play} needs neither.
   */
  public <A, E> void saw(Game<?, ?, A, E, ?> game, Seat seat, A action, List<E> events) {
    if (steps != null) {
      reportsSteps = true;
      steps.accept(new TrialStep.InGame<>(game, seat, action, events));
    }
  }

  /** Reports a command to a world with its events. A refused command has none. */
  public <C, E> void saw(World<?, ?, C, E> world, long atMillis, C command, List<E> events) {
    if (steps != null) {
      reportsSteps = true;
      steps.accept(new TrialStep.InWorld<>(world, atMillis, command, events));
    }
  }

  /**
   * Reports an event of a trial that runs neither a game nor a world, as a step of its own.
   *
   * @param family the sealed interface that the event belongs to
   * @param names as {@link Game#nameOf}
   */
  public <E> void saw(
      Class<E> family, E event, BiFunction<String, String, Optional<String>> names) {
    if (steps != null) {
      reportsSteps = true;
      steps.accept(new TrialStep.Alone(family, List.of(event), names));
    }
  }

  /** Makes these actions the trial's replay. */
  public <U> void keep(Game<U, ?, ?, ?, ?> game, U setup, Rng seed, List<Played> actions) {
    if (steps != null) {
      if (!reportsSteps) {
        KeptSteps.ofMatch(game, setup, seed, actions, steps);
      }
      return;
    }
    Match match = Match.start(game, setup, seed, Json.codec());
    for (Played played : actions) {
      match = match.play(match.nextStep(), played.seat(), played.action()).orThrow().state();
    }
    Replay played = match.toReplay();
    replay = pack -> new ReplayFile(pack, played);
  }

  /**
   * Makes these commands to a world, from its start, the trial's replay. Refused ones may be among
   * them.
   */
  public <U, C> void keep(
      World<U, ?, C, ?> world, U setup, Rng seed, List<World.Timed<C>> commands) {
    if (steps != null) {
      if (!reportsSteps) {
        KeptSteps.ofRun(world, setup, seed, commands, steps);
      }
      return;
    }
    WorldReplay run = WorldReplay.of(world, setup, seed, commands, Json.codec());
    replay = pack -> new WorldReplayFile(pack, run);
  }

  /** Has every later step reported. Such a recorder keeps no replay. */
  void reportStepsTo(Consumer<TrialStep> watcher) {
    steps = watcher;
  }

  /** Returns a view of what the present trial has recorded. */
  TrialRow row() {
    return new Row();
  }

  Optional<Recording> replay(PackRef pack) {
    return Optional.ofNullable(replay).map(kept -> kept.apply(pack));
  }

  /** Hands on the trial's observations, one for each cell, and is then ready for the next trial. */
  void commit(long trial, CellObserver observer) {
    points.commit(trial, groupRow);
    int groupStart = groupRow * columns;
    for (int i = 0; i < touchedCount; i++) {
      int cell = touched[i];
      long x = numerators[cell];
      long y = denominators[cell];
      observer.observe(cell, trial, x, y, anyCapped && isBound(cell, x));
      if (cell < columns && !recorded[groupStart + cell]) {
        observer.observe(
            groupStart + cell, trial, x, y, anyCapped && isBound(groupStart + cell, x));
      }
    }
    for (int i = 0; i < touchedCount; i++) {
      recorded[touched[i]] = false;
    }
    if (anyCapped) {
      Arrays.fill(capped, false);
      anyCapped = false;
    }
    touchedCount = 0;
    groupRow = 0;
    reportsSteps = false;
  }

  private boolean isBound(int cell, long x) {
    int column = cell % columns;
    return (capped[cell] || capped[column])
        && (x == 0 || metrics.get(column).kind() != Metric.Kind.RATE);
  }

  private int touch(Metric metric, Metric.Kind kind) {
    if (metric.kind() != kind) {
      throw wrongKind(metric, kind);
    }
    int cell = metric.cell(columns);
    if (!recorded[cell]) {
      recorded[cell] = true;
      numerators[cell] = 0;
      denominators[cell] = 0;
      touched[touchedCount++] = cell;
    }
    return cell;
  }

  private static IllegalArgumentException wrongKind(Metric metric, Metric.Kind kind) {
    return new IllegalArgumentException(
        metric.name() + " is a " + Names.of(metric.kind()) + ", not a " + Names.of(kind));
  }

  private final class Row implements TrialRow {
    @Override
    public int groupRow() {
      return groupRow;
    }

    @Override
    public boolean has(int cell) {
      return recorded[cell];
    }

    @Override
    public long numerator(int cell) {
      return numerators[cell];
    }

    @Override
    public long denominator(int cell) {
      return denominators[cell];
    }

    @Override
    public boolean isCapped(int cell) {
      return anyCapped && isBound(cell, numerators[cell]);
    }
  }
}
