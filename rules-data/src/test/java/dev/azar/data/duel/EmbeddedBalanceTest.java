package dev.azar.data.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.pack.Packs;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How hard the embedded rivals are for {@code greedy}. Bounds are 99.9% Wilson intervals. */
class EmbeddedBalanceTest {
  private static final DuelPack PACK = Packs.standard(new DuelPackType());
  private static final DuelGame GAME = new DuelGame(PACK);
  private static final List<String> SHRINES =
      List.of("sea", "forest", "mountain", "wasteland", "meadow");

  private static final List<Integer> CITY = rivals(1, 7);
  private static final List<Integer> TOURNAMENT = rivals(9, 17);
  private static final List<Integer> RETURN = rivals(18, 20);
  private static final List<Integer> MAGES = rivals(21, 30);
  private static final List<Integer> VAST_SHRINE = List.of(31, 33, 34, 35);
  private static final List<Integer> RUINS = rivals(36, 38);

  @Test
  void aStarterDeckNearlyAlwaysBeatsTheTutor() {
    assertThat(starters(List.of(1), 400).low()).isGreaterThan(0.9);
  }

  @Test
  void theVizierAndTheLastRivalAreWallsToAStarterDeck() {
    assertThat(starters(List.of(8), 600).high()).isLessThan(0.03);
    assertThat(starters(List.of(38), 600).high()).isLessThan(0.03);
  }

  @Test
  void difficultyRisesThroughTheStory() {
    List<Wins> steps =
        Stream.of(rivals(1, 3), rivals(4, 7), rivals(9, 12), rivals(13, 17), RETURN, RUINS)
            .map(rivals -> starters(rivals, 1000))
            .toList();

    for (int i = 1; i < steps.size(); i++) {
      assertThat(steps.get(i).high()).as("step %s", i).isLessThan(steps.get(i - 1).low());
    }
  }

  @Test
  void theDropsOfEachStageMakeADeckThatWinsOverTwoFifthsOfTheNext() {
    List<List<Integer>> stages = List.of(CITY, TOURNAMENT, RETURN, MAGES, VAST_SHRINE, RUINS);
    List<Career> players = IntStream.range(0, 30).mapToObj(EmbeddedBalanceTest::player).toList();

    for (int stage = 1; stage < stages.size(); stage++) {
      for (Career player : players) {
        player.farm(stages.get(stage - 1), 40);
      }
      List<Integer> next = stages.get(stage);
      Wins wins =
          Wins.of(
              600,
              duel ->
                  beats(
                      players.get(duel % players.size()),
                      next.get(duel / players.size() % next.size())));
      assertThat(wins.low()).as("against %s", next).isGreaterThan(0.4);
    }
  }

  private static Wins starters(List<Integer> rivals, int duels) {
    return Wins.of(duels, duel -> beats(player(duel), rivals.get(duel % rivals.size())));
  }

  private static Career player(int number) {
    return new Career(GAME, PACK.catalog(), Rng.of(1).fork(number));
  }

  /** Plays on the terrain that the story gives the rival. */
  private static boolean beats(Career player, int rival) {
    if (MAGES.contains(rival)) {
      boolean highMage = rival % 2 == 0;
      return player.win(rival, SHRINES.get(MAGES.indexOf(rival) / 2), highMage).isPresent();
    }
    boolean dark = rival == 8 || (rival >= 33 && rival <= 35);
    return player.win(rival, dark ? "dark" : "none", false).isPresent();
  }

  private static List<Integer> rivals(int first, int last) {
    return IntStream.rangeClosed(first, last).boxed().toList();
  }

  private record Wins(long won, int duels) {
    private static final double Z = 3.29;

    static Wins of(int duels, IntPredicate wins) {
      return new Wins(IntStream.range(0, duels).filter(wins).count(), duels);
    }

    double low() {
      return bound(-Z);
    }

    double high() {
      return bound(Z);
    }

    private double bound(double z) {
      double spread = Math.sqrt(won * (duels - won) / (double) duels + z * z / 4);
      return (won + z * z / 2 + z * spread) / (duels + z * z);
    }
  }
}
