package dev.azar.bench;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.story.DuelRecord;
import dev.azar.story.Ranking;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Ranking a million records and a tenth of that, of a tenth of the accounts and of as many. */
@State(Scope.Benchmark)
public class RankingBench implements Comparison {
  private static final long SPAN = Duration.ofDays(70).toMillis();

  private final List<DuelRecord> million = records(1_000_000, 10_000);
  private final List<DuelRecord> tenth = records(100_000, 1_000);
  private final List<DuelRecord> sameAccounts = records(100_000, 10_000);

  @Benchmark
  public Ranking million() {
    return Ranking.of(million, 39, SPAN, account -> "name");
  }

  @Benchmark
  public Ranking tenth() {
    return Ranking.of(tenth, 39, SPAN, account -> "name");
  }

  @Benchmark
  public Ranking sameAccounts() {
    return Ranking.of(sameAccounts, 39, SPAN, account -> "name");
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        new Row(
            "Ranking: a million duel records",
            String.format(Locale.ROOT, "%.0f ms", 1_000 / scores.of("million")),
            String.format(
                Locale.ROOT,
                "%.1f× a tenth of the records and accounts; %.1f× a tenth of the records",
                scores.of("tenth") / scores.of("million"),
                scores.of("sameAccounts") / scores.of("million")),
            "a few seconds; about 10×"));
  }

  private static List<DuelRecord> records(int count, int players) {
    Draws draws = Rng.of(1).draws();
    List<UUID> accounts =
        Stream.generate(() -> new UUID(draws.nextLong(), draws.nextLong())).limit(players).toList();
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new DuelRecord(
                    draws.pick(accounts),
                    draws.between(1, 39),
                    draws.percent(60),
                    draws.between(1, 5),
                    SPAN * i / count))
        .toList();
  }
}
