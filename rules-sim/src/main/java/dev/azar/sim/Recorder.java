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
import dev.azar.kernel.World;
import dev.azar.kernel.WorldReplay;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.CellObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
  private final int[] touched;
  private final boolean keeping;

  /** What fits a {@link Brief} is noted here, and all else in the arrays. */
  private long brief;

  private int touchedCount;
  private int groupRow;
  private @Nullable Function<PackRef, Recording> replay;

  Recorder(CellLayout layout, boolean keeping) {
    this.metrics = layout.metrics();
    this.columns = metrics.size();
    this.numerators = new long[layout.cells()];
    this.denominators = new long[layout.cells()];
    this.recorded = new boolean[layout.cells()];
    this.touched = new int[layout.cells()];
    this.keeping = keeping;
  }

  /** Counts this whole trial in a group, as well as in the run. */
  public void in(Group group) {
    groupRow = group.row();
  }

  /** Answers a rate. One yes in a trial makes it a yes. */
  public void record(Metric rate, boolean yes) {
    long field = rate.field();
    if (field != 0 && rate.kind() == Metric.Kind.RATE) {
      brief |= Brief.of(field, yes ? 1 : 0);
    } else {
      answer(rate, yes ? 1 : 0);
    }
  }

  /** Adds to a mean. */
  public void record(Metric mean, long value) {
    long field = mean.field();
    boolean free = field != 0 && (brief & field) == 0;
    if (free && mean.kind() == Metric.Kind.MEAN && value >= 0 && value < Brief.MEANS_BELOW) {
      brief |= Brief.of(field, value);
    } else {
      add(mean, value);
    }
  }

  /** Adds to both totals of a ratio. */
  public void record(Metric ratio, long numerator, long denominator) {
    int cell = touch(ratio, Metric.Kind.RATIO);
    numerators[cell] = Math.addExact(numerators[cell], numerator);
    denominators[cell] = Math.addExact(denominators[cell], denominator);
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
      return Playout.run(game.rules(), game.start(setup, seed), seed, bots, maxSteps, watcher);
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
   * Whether this trial's replay is wanted. Only a trial that drives a match or a world itself needs
   * to ask.
   */
  public boolean keeping() {
    return keeping;
  }

  /** Makes these actions the trial's replay. */
  public <U> void keep(Game<U, ?, ?, ?, ?> game, U setup, Rng seed, List<Played> actions) {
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
    WorldReplay run = WorldReplay.of(world, setup, seed, commands, Json.codec());
    replay = pack -> new WorldReplayFile(pack, run);
  }

  Optional<Recording> replay(PackRef pack) {
    return Optional.ofNullable(replay).map(kept -> kept.apply(pack));
  }

  /** Adds the trial to a tally, and is then ready for the next. */
  void commit(long trial, Tally tally) {
    if (touchedCount == 0 && brief != 0) {
      tally.repeats().count(brief | (long) groupRow << Brief.GROUP_SHIFT, trial);
      brief = 0;
      groupRow = 0;
    } else {
      commitEachCell(trial, tally);
    }
  }

  /** Hands on the trial's observations, one for each cell, and is then ready for the next trial. */
  void commitEachCell(long trial, CellObserver observer) {
    Brief.read(brief, metrics, this::spellOut);
    int groupStart = groupRow * columns;
    for (int i = 0; i < touchedCount; i++) {
      int cell = touched[i];
      observer.observe(cell, trial, numerators[cell], denominators[cell]);
      if (cell < columns && !recorded[groupStart + cell]) {
        observer.observe(groupStart + cell, trial, numerators[cell], denominators[cell]);
      }
    }
    for (int i = 0; i < touchedCount; i++) {
      recorded[touched[i]] = false;
    }
    touchedCount = 0;
    brief = 0;
    groupRow = 0;
  }

  private void spellOut(Metric metric, long value) {
    if (metric.kind() == Metric.Kind.RATE) {
      answer(metric, value);
    } else {
      add(metric, value);
    }
  }

  private void answer(Metric rate, long yes) {
    int cell = touch(rate, Metric.Kind.RATE);
    numerators[cell] |= yes;
    denominators[cell] = 1;
  }

  private void add(Metric mean, long value) {
    int cell = touch(mean, Metric.Kind.MEAN);
    numerators[cell] = Math.addExact(numerators[cell], value);
    denominators[cell] = 1;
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
}
