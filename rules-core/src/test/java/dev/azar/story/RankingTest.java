package dev.azar.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RankingTest {
  private static final long MONDAY = Instant.parse("2026-12-21T00:00:00Z").toEpochMilli();
  private static final long WEEK = Duration.ofDays(7).toMillis();
  private static final UUID ANA = UUID.fromString("00000000-0000-4000-8000-000000000001");
  private static final UUID BEN = UUID.fromString("f0000000-0000-4000-8000-000000000001");

  private final List<DuelRecord> records = new ArrayList<>();

  @Test
  void distinctRivalsComeFirstAndASecondWinOverOneAddsNone() {
    wins(ANA, 5, 1, 1, 1);
    wins(BEN, 1, 1, 2);

    assertThat(ranking().page(1, 10).standings())
        .containsExactly(
            new Ranking.Standing(1, "Ben", 2, 2, 2, 0),
            new Ranking.Standing(2, "Ana", 1, 3, 15, 0));
  }

  @Test
  void thenMoreWins() {
    wins(ANA, 5, 1);
    wins(BEN, 1, 1, 1);

    assertThat(order()).containsExactly("Ben", "Ana");
  }

  @Test
  void thenMoreStarchipsEarned() {
    wins(ANA, 1, 1);
    wins(BEN, 2, 1);
    losses(BEN, 1);

    assertThat(order()).containsExactly("Ben", "Ana");
  }

  @Test
  void thenFewerLosses() {
    wins(ANA, 1, 1);
    losses(ANA, 1);
    wins(BEN, 1, 1);

    assertThat(order()).containsExactly("Ben", "Ana");
  }

  @Test
  void thenTheLowerUuidAsTextWhichIsNotJavasOrder() {
    wins(BEN, 1, 1);
    wins(ANA, 1, 1);
    wins(UUID.fromString("00000000-0000-4000-0000-000000000007"), 1, 1);

    assertThat(BEN).isLessThan(ANA);
    assertThat(order()).containsExactly("player 7", "Ana", "Ben");
  }

  @Test
  void onlyRivalsOneToThirtyNineCount() {
    wins(ANA, 1, 0, 1, 39, 40);

    assertThat(ranking().standingOf(ANA)).contains(new Ranking.Standing(1, "Ana", 2, 2, 2, 0));
    assertThat(ranking().standingOf(BEN)).isEmpty();
  }

  @Test
  void pagesKeepTheirPlacesAndAreLabelledAsRivalsBeaten() {
    IntStream.rangeClosed(1, 7).forEach(i -> wins(new UUID(0, i), i, 1));
    Ranking.Page last = ranking().page(3, 3);

    assertThat(last)
        .isEqualTo(
            new Ranking.Page(
                "Rivals beaten",
                3,
                3,
                7,
                ImmutableList.of(new Ranking.Standing(7, "player 1", 1, 1, 1, 0))));
    assertThat(ranking().page(4, 3).standings()).isEmpty();
    assertThat(ranking().week())
        .extracting(Ranking.Standing::starchipsEarned)
        .containsExactly(7L, 6L, 5L, 4L, 3L);
  }

  @Test
  void theWeekRunsFromMondayInUtc() {
    records.add(new DuelRecord(ANA, 1, true, 1, MONDAY - 1));
    records.add(new DuelRecord(ANA, 2, true, 2, MONDAY));
    records.add(new DuelRecord(ANA, 3, true, 4, MONDAY + WEEK - 1));
    records.add(new DuelRecord(ANA, 4, true, 8, MONDAY + WEEK));

    assertThat(ranking().week()).containsExactly(new Ranking.Standing(1, "Ana", 2, 2, 6, 0));
  }

  @Test
  void aLossEndsAStreak() {
    wins(ANA, 1, 1, 2);
    losses(ANA, 3);
    wins(ANA, 1, 4, 5);
    wins(BEN, 1, 1, 1, 1);
    losses(BEN, 3);

    assertThat(ranking().streaks())
        .containsExactly(new Ranking.Streak("Ben", 3), new Ranking.Streak("Ana", 2));
  }

  @Test
  void rivalsAreListedByTheDuelsThatTheyLostAndWon() {
    wins(ANA, 1, 9, 4, 4, 2);
    losses(BEN, 7, 38, 38, 4);

    assertThat(ranking().mostBeaten())
        .containsExactly(
            new Ranking.RivalCount(4, 2),
            new Ranking.RivalCount(2, 1),
            new Ranking.RivalCount(9, 1));
    assertThat(ranking().mostFeared())
        .containsExactly(
            new Ranking.RivalCount(38, 2),
            new Ranking.RivalCount(4, 1),
            new Ranking.RivalCount(7, 1));
  }

  @Test
  void noViewHoldsAUuid() {
    wins(ANA, 1, 1);
    losses(ANA, 1);
    Ranking ranking = ranking();

    assertThat(
            List.of(
                    ranking.page(1, 5),
                    ranking.standingOf(ANA),
                    ranking.week(),
                    ranking.streaks(),
                    ranking.mostBeaten(),
                    ranking.mostFeared())
                .toString())
        .contains("Ana")
        .doesNotContainPattern("[0-9a-f]{8}-[0-9a-f]{4}");
  }

  @Test
  void duelsOutOfOrderAreRefusedRatherThanMiscounted() {
    records.add(new DuelRecord(ANA, 1, true, 1, 2));
    records.add(new DuelRecord(ANA, 1, false, 0, 1));

    assertThatThrownBy(this::ranking).hasMessageContaining("oldest first");
  }

  @Test
  void onlyThoseWhoHaveWonAreInTheWeekAndTheStreaks() {
    losses(ANA, 1);

    assertThat(ranking().week()).isEmpty();
    assertThat(ranking().streaks()).isEmpty();
    assertThat(ranking().page(1, 1).standings())
        .containsExactly(new Ranking.Standing(1, "Ana", 0, 0, 0, 1));
  }

  @Test
  void pagesAndRivalsCountFromOne() {
    wins(ANA, 1, 1, 2);

    assertThat(Ranking.of(records, 1, MONDAY, id -> "Ana").mostBeaten())
        .containsExactly(new Ranking.RivalCount(1, 1));
    assertThatThrownBy(() -> Ranking.of(records, 0, MONDAY, id -> "Ana"))
        .hasMessageContaining("1 or more");
    assertThatThrownBy(() -> ranking().page(0, 1)).hasMessageContaining("no page 0");
    assertThatThrownBy(() -> ranking().page(1, 0)).hasMessageContaining("of size 0");
  }

  private void wins(UUID account, int starchipsEach, int... rivals) {
    Arrays.stream(rivals)
        .forEach(rival -> records.add(new DuelRecord(account, rival, true, starchipsEach, MONDAY)));
  }

  private void losses(UUID account, int... rivals) {
    Arrays.stream(rivals)
        .forEach(rival -> records.add(new DuelRecord(account, rival, false, 0, MONDAY)));
  }

  private List<String> order() {
    return Lists.transform(ranking().page(1, 10).standings(), Ranking.Standing::name);
  }

  /** A stream can be read only once, so a second pass would throw. */
  @SuppressWarnings("StreamToIterable")
  private Ranking ranking() {
    Stream<DuelRecord> once = records.stream();
    return Ranking.of(
        once::iterator,
        39,
        MONDAY + 1234,
        id ->
            id.equals(ANA)
                ? "Ana"
                : id.equals(BEN) ? "Ben" : "player " + id.getLeastSignificantBits());
  }
}
