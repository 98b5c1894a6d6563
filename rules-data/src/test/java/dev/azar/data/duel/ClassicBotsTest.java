package dev.azar.data.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.duel.Card;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Duelist;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** How the bots fare against the console's rival. */
@Tag("external")
class ClassicBotsTest {
  private static final int UMI = 334;
  private static final int DUELS = 1_800;

  private final DuelPack pack = ClassicPack.get();

  /** A separate model of the console's hand rules gave 90% and 55%. */
  @Test
  void greedyWinsAsOftenAsAModelOfTheConsoleSays() {
    assertThat(RandomDuels.wins(pack, "greedy", 6, 1_000)).hasSizeBetween(860, 940);
    assertThat(RandomDuels.wins(pack, "greedy", 18, 1_000)).hasSizeBetween(490, 610);
  }

  @Test
  void expertWinsFarMoreThanGreedy() {
    assertThat(RandomDuels.wins(pack, "expert", 18, 1_000)).hasSizeGreaterThan(700);
  }

  @Test
  void aThunderDeckLosesWinsWithoutItsUmi() {
    List<Integer> without =
        pack.catalog().cards().stream()
            .filter(card -> card.type().equals(Optional.of("Thunder")))
            .sorted(Comparator.comparingInt(Card::attack))
            .flatMap(card -> Collections.nCopies(3, card.id()).stream())
            .limit(40)
            .toList();
    List<Integer> with = new ArrayList<>(without);
    // Umi takes the places of the three weakest.
    Collections.fill(with.subList(0, 3), UMI);

    int wins = expertWins(with);
    int winsWithout = expertWins(without);
    double variance =
        (double) (wins * (DUELS - wins) + winsWithout * (DUELS - winsWithout)) / DUELS;

    // Chance alone gives 3.3 standard errors less than once in a thousand times.
    assertThat((double) (wins - winsWithout)).isGreaterThan(3.3 * Math.sqrt(variance));
  }

  private int expertWins(List<Integer> deck) {
    DuelGame game = new DuelGame(pack);
    Duelist expert = (Duelist) game.bots().get("expert");
    return (int)
        IntStream.range(0, DUELS)
            .mapToObj(duel -> game.start(DuelSetup.against(9 + duel % 9, deck), Rng.of(duel)))
            .map(start -> Duelist.playOut(game.rules(), start, expert, game.rival()))
            .filter(end -> end.finish().orElseThrow().winner().equals(Seat.FIRST))
            .count();
  }
}
