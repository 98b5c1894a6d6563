package dev.azar.season;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.InvalidValueException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SeasonRulesTest {
  private static final long FIRST = Instant.parse("2026-01-01T00:00:00Z").toEpochMilli();
  private static final long SECOND = Instant.parse("2026-02-15T00:00:00Z").toEpochMilli();

  private final SeasonRules seasons =
      new SeasonRules(new SeasonPack("2026-01-01", 45, 300, 3, ImmutableList.of(100, 50)));

  private static List<Long> values(Counters counters, long season) {
    return Arrays.stream(Board.values()).map(board -> counters.value(board, season)).toList();
  }

  @Test
  void aSeasonIsFortyFiveDaysFromTheEpoch() {
    assertThat(List.of(Long.MIN_VALUE, FIRST - 1, FIRST, SECOND - 1, SECOND))
        .map(seasons::seasonAt)
        .containsExactly(0L, 0L, 1L, 1L, 2L);
    assertThat(seasons.endOf(1)).isEqualTo(SECOND);
  }

  @Test
  void eachBoardCountsItsOwnThingAndKeepsWhenItWasReached() {
    Counters counters = seasons.count(Counters.of("ana"), new Haul(1, 900, 10, true), FIRST + 1);
    counters = seasons.count(counters, new Haul(2, 900, 5, false), FIRST + 2);

    assertThat(values(counters, 1)).containsExactly(2L, 900L, 15L, 1L);
    assertThat(counters.scores().values())
        .map(score -> score.reachedAt() - FIRST)
        .containsExactly(2L, 1L, 2L, 1L);
  }

  @Test
  void theLastMillisecondOfASeasonAndTheFirstOfTheNextLandOnDifferentBoards() {
    Counters last = seasons.count(Counters.of("ana"), new Haul(1, 900, 10, true), SECOND - 1);
    Counters first = seasons.count(last, new Haul(2, 300, 4, false), SECOND);

    assertThat(List.of(last.season(), first.season())).containsExactly(1L, 2L);
    assertThat(values(last, 1)).containsExactly(1L, 900L, 10L, 1L);
    assertThat(values(last, 2)).containsOnly(0L);
    assertThat(values(first, 2)).containsExactly(1L, 300L, 4L, 0L);
    assertThat(first.scores()).doesNotContainKey(Board.MOST_RARE_FISH);
  }

  @Test
  void aRepeatedFishCountsOnceEvenAcrossSeasons() {
    Counters once = seasons.count(Counters.of("ana"), new Haul(1, 900, 10, true), SECOND - 1);

    assertThat(seasons.count(once, new Haul(1, 900, 10, true), SECOND)).isEqualTo(once);
  }

  @Test
  void aClockThatIsBehindResetsNothing() {
    Counters counters = seasons.count(Counters.of("ana"), new Haul(1, 900, 10, true), SECOND);

    assertThat(values(seasons.count(counters, new Haul(2, 1, 1, false), SECOND - 5), 2))
        .containsExactly(2L, 900L, 11L, 1L);
  }

  @Provide
  Arbitrary<List<Score>> rowsInAnyOrder() {
    return Arbitraries.shuffle(
        new Score("zed", 5, 1),
        new Score("ana", 5, 2),
        new Score("ben", 5, 2),
        new Score("cy", 6, 9),
        new Score("cy", 5, 0));
  }

  @Property(seed = "1", tries = 30)
  void tiesGoToWhoeverGotThereFirstThenToTheLowerId(@ForAll("rowsInAnyOrder") List<Score> rows) {

    assertThat(seasons.top(rows)).map(Score::player).containsExactly("cy", "zed", "ana");
  }

  @Test
  void aSeasonClosesWhenItsBoardsStopTakingScoresAndNotBefore() {
    assertThat(seasons.takesScores(1, SECOND + 299_999)).isTrue();
    assertThat(seasons.close(1, board -> List.of(), SECOND + 299_999)).isEmpty();
    assertThat(seasons.takesScores(1, SECOND + 300_000)).isFalse();
    assertThat(seasons.close(1, board -> List.of(), SECOND + 300_000)).isPresent();
    assertThat(seasons.close(0, board -> List.of(), SECOND)).isEmpty();
  }

  @Test
  void aBadPackListsEveryFault() {
    assertThatThrownBy(() -> new SeasonPack("1/2/2026", 0, 0, 1, ImmutableList.of(5, 5)))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContainingAll("epoch", "days", "prizes");
  }

  @Test
  void aTimeInMicrosecondsNeitherStrandsTheCountersNorClosesASeasonEarly() {
    long micros = 1000 * FIRST;

    assertThatThrownBy(() -> seasons.count(Counters.of("ana"), new Haul(1, 9, 1, true), micros))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("give milliseconds");
    assertThatThrownBy(() -> seasons.close(1, board -> List.of(), micros))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("give milliseconds");
  }

  @Test
  void eachBoardPaysItsFirstPlacesAsFarAsThePrizesGo() {
    List<Score> rows =
        List.of(new Score("cy", 1, 0), new Score("ana", 3, 0), new Score("ben", 2, 0));

    SeasonResult result =
        seasons
            .close(1, board -> board == Board.MOST_COINS ? rows : List.of(), 2 * SECOND)
            .orElseThrow();

    assertThat(result.boards().get(Board.MOST_COINS)).hasSize(3);
    assertThat(result.prizes())
        .containsExactly(
            new SeasonResult.Prize("season-1/most-coins/ana", "ana", Board.MOST_COINS, 1, 100),
            new SeasonResult.Prize("season-1/most-coins/ben", "ben", Board.MOST_COINS, 2, 50));
  }

  @Test
  void aFishUnderAClockThatIsBehindCountsAtTheSeasonsFirstMoment() {
    Counters counters = seasons.count(Counters.of("ana"), new Haul(1, 0, 0, false), SECOND + 9);

    assertThat(seasons.count(counters, new Haul(2, 0, 0, false), FIRST).scores())
        .isEqualTo(Map.of(Board.MOST_FISH, new Score("ana", 2, SECOND)));
  }

  @Test
  void fishAreNumberedFromOneAndNeitherWeighNorPayBelowZero() {
    assertThatThrownBy(() -> new Haul(0, 1, 1, false)).hasMessageContaining("numbered from 1");
    assertThatThrownBy(() -> new Haul(1, -1, 1, false)).hasMessageContaining("is negative");
    assertThatThrownBy(() -> new Haul(1, 1, -1, false)).hasMessageContaining("is negative");
  }

  @Test
  void everyPlaceMayWinButNoPrizeIsNothing() {
    assertThatThrownBy(() -> new SeasonPack("2026-01-01", 45, 0, 2, ImmutableList.of(5, 0)))
        .hasMessage("prizes[1]: must be from 1 to 2147483647, but is 0.");
    assertThatThrownBy(() -> new SeasonPack("1969-12-31", 45, 0, 2, ImmutableList.of()))
        .hasMessage("epoch: must be from 1970 to 9999, but is 1969.");
  }

  @Test
  void theBetterOfTwoRowsIsKeptInEitherOrder() {
    Score earlier = new Score("ana", 4, 1);
    Score better = new Score("ana", 5, 2);

    assertThat(List.of(earlier.best(better), better.best(earlier))).containsOnly(better);
  }
}
