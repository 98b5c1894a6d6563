package dev.azar.duel;

import static dev.azar.duel.SmallPack.BLAZE;
import static dev.azar.duel.SmallPack.MIRROR;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.SEER;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Rng;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DealTest {
  private static final long STATE = 3_234_086_155L;
  private static final List<Integer> DECK =
      IntStream.concat(IntStream.rangeClosed(1, 32), IntStream.rangeClosed(10, 17))
          .boxed()
          .toList();

  private final DuelRules rules = new DuelRules(PACK);
  private final Decks decks = new Decks(PACK.catalog());

  /** The orders come from a separate program, written from the console's formulas. */
  @Test
  void theConsoleShufflesThePlayersDeckAndThenDrawsAndShufflesTheRivals() {
    Duel duel = rules.start(DuelSetup.against(PLAIN, DECK).dealtByConsole(STATE), Rng.of(1));

    assertThat(duel.first().cards())
        .hasToString(
            "16 21 4 5 11 11 32 16 15 1 17 10 12 25 30 14 20 13 22 17"
                + " 10 12 8 19 9 28 13 2 3 7 24 29 6 27 26 18 14 31 23 15");
    assertThat(duel.second().cards())
        .hasToString(
            "31 17 19 11 25 14 1 7 19 11 15 24 30 25 18 31 29 27 22 2"
                + " 28 9 14 28 19 30 13 14 10 8 9 22 31 3 1 12 24 23 6 13");
    assertThat(decks.dealAsConsole(DECK, new Opponent.Computer(MIRROR), STATE).rival())
        .hasToString(
            "7 12 2 31 21 14 17 18 29 10 4 11 30 17 11 16 28 27 5 13"
                + " 22 15 24 9 14 3 19 6 20 16 25 32 12 26 1 13 8 10 23 15");
  }

  @Test
  void theConsolesStateHasThirtyTwoBits() {
    assertThatThrownBy(() -> decks.dealAsConsole(DECK, new Opponent.Computer(PLAIN), 1L << 32))
        .hasMessageContaining("from 0 to 4294967295");
  }

  @Test
  void eachCardOfATableOwnsAsManyRollsAsItsWeight() {
    CardTable table = PACK.catalog().deckTable(PLAIN).orElseThrow();

    assertThat(IntStream.of(0, 63, 64, 2047).map(table::at)).containsExactly(1, 1, 2, 32);
    assertThat(List.of(table.weight(1), table.weight(BLAZE), table.total()))
        .containsExactly(64, 0, 2048);
    assertThat(PACK.catalog().drops(PLAIN, DropTable.BCD).weights()).containsOnlyKeys(WHELP);
  }

  @Test
  void aShuffleLeavesACardInItsPlaceAsOftenAsAnywhere() {
    long stayed =
        IntStream.range(0, 3000)
            .filter(seed -> Decks.shuffled(new char[] {1, 2, 3}, Rng.of(seed).draws()).get(2) == 3)
            .count();

    // 1000, give or take 3.29 deviations of 25.8.
    assertThat(stayed).isBetween(915L, 1085L);
  }

  @Test
  void aSecondPersonPlaysTheirOwnDeckWhichIsCheckedToo() {
    List<Integer> other = decks.starter(Rng.of(1));

    assertThat(rules.start(DuelSetup.between(DECK, other), Rng.of(1)).second().cards().toList())
        .containsExactlyInAnyOrderElementsOf(other);
    assertThatThrownBy(
            () ->
                rules.start(
                    DuelSetup.between(DECK, IntStream.rangeClosed(1, 41).boxed().toList()),
                    Rng.of(1)))
        .hasMessageContainingAll("has 41 cards, not 40. Take out 1.", "no card number 34.");
  }

  @Test
  void aDuelStartsOnItsTerrainAndOneThatThePackLacksIsRefused() {
    DuelSetup setup = DuelSetup.against(SEER, DECK);
    Duel locked = rules.start(setup.on(1, true), Rng.of(1));

    assertThat(locked.terrain()).isOne();
    assertThat(locked.terms()).isEqualTo(new Terms(OptionalInt.of(SEER), OptionalInt.of(1)));
    assertThat(rules.start(setup.on(1, false), Rng.of(1)).terms().lockedTerrain()).isEmpty();
    assertThatThrownBy(() -> rules.start(setup.on(2, false), Rng.of(1)))
        .hasMessage("there is no terrain number 2.");
  }
}
