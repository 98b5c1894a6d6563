package dev.azar.bench;

import dev.azar.data.Json;
import dev.azar.data.LoadedGame;
import dev.azar.data.live.LiveFile;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.live.*;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

/** A live duel late against early, and an idle tick among many matches against few. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@State(Scope.Benchmark)
public class LiveBench implements Comparison {
  private static final LiveSettings SETTINGS = LiveSettings.of(TimeControl.perDecision(30_000));

  private final LoadedGame duel = LoadedGame.of("duel");
  private final LiveRules rules = new LiveRules(duel::resume);
  private final Match opening = duel.startInMemory(Map.of("versus", "true"), Rng.of(7));
  private LiveMatch early = before(50);
  private LiveMatch late = before(5_000);
  private LiveMatches few = waiting(100);
  private LiveMatches many = waiting(10_000);

  /** A monster may switch its position for ever, so both steps do the same work in the game. */
  private LiveMatch before(int step) {
    LiveMatch live = rules.open(opening, SETTINGS, 0);
    live = play(play(live, 1, "pick 2").state(), 2, "place 1 down").state();
    for (int next = 3; next < step; next++) {
      live = play(live, next, "switch 1").state();
    }
    return live;
  }

  private LiveMatches waiting(int matches) {
    LiveMatches all = LiveMatches.EMPTY;
    for (int i = 0; i < matches; i++) {
      all = all.with("match-" + i, rules.open(opening, SETTINGS, i));
    }
    return all;
  }

  private Step.Accepted<LiveMatch, LiveEvent> play(LiveMatch live, int step, String action) {
    return rules.step(live, new LiveCommand.Play(Seat.FIRST, step, action), step).orThrow();
  }

  private Object stepAndSave(LiveMatch live, int number) {
    var step = play(live, number, "switch 1");
    return List.of(LiveFile.text(step.state()), step.events().stream().map(Json::write).toList());
  }

  @Benchmark
  public Object stepEarly() {
    return stepAndSave(early, 50);
  }

  @Benchmark
  public Object stepLate() {
    return stepAndSave(late, 5_000);
  }

  @Benchmark
  public Object idleFew() {
    return few.tick(rules, 29_999);
  }

  @Benchmark
  public Object idleMany() {
    return many.tick(rules, 29_999);
  }

  @Override
  public List<Row> rows(Scores scores) {
    double step = scores.of("stepLate");
    double idle = scores.of("idleMany");
    return List.of(
        new Row(
            "Live duel: step 5,000 with its save",
            String.format(Locale.ROOT, "%,.0f ns", step),
            String.format(Locale.ROOT, "%.2f× the cost of step 50", step / scores.of("stepEarly")),
            "at most 2×"),
        new Row(
            "Live matches: a tick with nothing due, 10,000 matches",
            String.format(Locale.ROOT, "%,.0f ns", idle),
            String.format(Locale.ROOT, "%.2f× the cost with 100", idle / scores.of("idleFew")),
            "at most 3× (visiting them would be 100×)"));
  }
}
