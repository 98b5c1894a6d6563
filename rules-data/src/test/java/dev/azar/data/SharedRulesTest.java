package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SharedRulesTest {
  private static final int THREADS = 64;
  private static final int STEPS = 24;
  private static final int BOT_EVERY = 12;

  static Stream<String> games() {
    return Registry.games().stream().map(Plugin::name);
  }

  @ParameterizedTest
  @MethodSource("games")
  void oneInstanceSharedBy64ThreadsGivesTheSingleThreadedResults(String name) throws Exception {
    // The threads get an instance that nothing has used, so that they also race to fill any cache.
    LoadedGame shared = LoadedGame.of(name);
    CyclicBarrier together = new CyclicBarrier(THREADS);
    List<Callable<List<String>>> matches = new ArrayList<>();
    for (int number = 0; number < THREADS; number++) {
      Rng seed = Rng.of(number);
      matches.add(
          () -> {
            together.await();
            return transcript(shared, seed);
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    List<Future<List<String>>> results;
    try {
      results = pool.invokeAll(matches, 2, TimeUnit.MINUTES);
    } finally {
      pool.shutdownNow();
    }

    LoadedGame alone = LoadedGame.of(name);
    for (int number = 0; number < THREADS; number++) {
      assertThat(results.get(number).get())
          .isNotEmpty()
          .isEqualTo(transcript(alone, Rng.of(number)));
    }
  }

  @SuppressWarnings("ThreadPriorityCheck")
  private static List<String> transcript(LoadedGame game, Rng seed) {
    List<String> seen = new ArrayList<>();
    Draws draws = seed.fork(1).draws();
    Match match = game.start(Map.of(), seed);
    while (match.nextStep() <= STEPS && match.turn() instanceof Turn.ToAct toAct) {
      Seat seat = draws.pick(toAct.seats());
      String action =
          match.nextStep() % BOT_EVERY == 2
              ? match.suggest(seat, match.defaultBot(seat))
              : draws.pick(match.legal(seat));
      match = match.play(match.nextStep(), seat, action).orThrow().state();
      seen.addAll(List.of(action, match.view(seat)));
      seen.addAll(match.shown(seat));
      // With few cores, a short match would otherwise end before the next thread had begun.
      Thread.yield();
    }
    seen.addAll(List.of(match.fingerprint(), game.record(match).text()));
    return seen;
  }
}
