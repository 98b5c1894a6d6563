package dev.azar.duel;

import static dev.azar.duel.SmallPack.BLESSING;
import static dev.azar.duel.SmallPack.CRUSH;
import static dev.azar.duel.SmallPack.DUSTER;
import static dev.azar.duel.SmallPack.FAN;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.HOLE;
import static dev.azar.duel.SmallPack.LIGHT;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PEAKS;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.RITE;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORDS;
import static dev.azar.duel.SmallPack.TAUNT;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Seat;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagicTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Heal     | Squire:f-500 Whelp+500 7500 vs Whelp:df Squire+500 Golem:d 8000
          Burn     | Squire:f-500 Whelp+500 6500 vs Whelp:df Squire+500 Golem:d 7500
          Storm    | Squire:f-500 Whelp+500 6500 vs 8000
          Crush    | Squire:f-500 Whelp+500 6500 vs Whelp:df - Golem:d 8000
          Jar      | Squire:f-500 Whelp+500 6500 vs - Squire+500 Golem:d 8000
          Hole     | 6500 vs 8000
          Duster   | Squire:f-500 Whelp+500 6500 vs Whelp:df Squire+500 Golem:d 8000
          Taunt    | Squire:f-500 Whelp+500 6500 vs Whelp:f Squire+500 Golem 8000
          Curse    | Squire:f-500 Whelp+500 6500 vs Whelp:df-500 Squire Golem:d-500 8000
          Blessing | Squire:f Whelp+500 6500 vs Whelp:df Squire+500 Golem:d 8000
          Light    | Squire-500 Whelp+500 6500 vs Whelp:d Squire+500 Golem:d 8000
          Swords   | Squire:f-500 Whelp+500 6500 vs Whelp:d Squire+500 Golem:d 8000
          Peaks    | Squire:f-500 Whelp+500 6500 vs Whelp:df Squire+500 Golem:d 8000
          """)
  void theMagicTableHolds(String name, String after) {
    int card = PACK.catalog().card(name).id();
    Position position =
        new Position()
            .life(6500, 8000)
            .monsters("Squire:f-500 Whelp+500")
            .backRow("Pit:f")
            .theirMonsters("Whelp:df Squire+500 Golem:d")
            .theirBackRow("Ruin:f Sword:f")
            .cast(card);

    assertThat(position.summary()).isEqualTo(after);
    assertThat(position.mine().backRow().count()).isEqualTo(card == HOLE ? 0 : 1);
    assertThat(position.theirs().backRow().count())
        .isEqualTo(card == HOLE || card == DUSTER ? 0 : 2);
    assertThat(position.duel().terrain()).isEqualTo(card == PEAKS ? 1 : 0);
    assertThat(position.theirs().swords()).isEqualTo(card == SWORDS ? 4 : 0);
    assertThat(position.mine().deeds().magic()).isOne();
  }

  @Test
  void healingStopsAtTheStartingLife() {
    assertThat(new Position().life(7600, 8000).cast(HEAL).mine().life()).isEqualTo(8000);
  }

  @Test
  void theThresholdDestroyerCountsTheTerrain() {
    assertThat(new Position().terrain(1).theirMonsters("Whelp Squire+499").cast(CRUSH).summary())
        .isEqualTo("8000 vs - Squire+499 8000");
  }

  @Test
  void setMagicResolvesWhenItIsUsedAndIsUsedUpEvenIfItDoesNothing() {
    Position after = new Position().backRow("Burn:f Storm:f").play("use 1", "use 2");

    assertThat(after.summary()).isEqualTo("8000 vs 7500");
    assertThat(after.mine().backRow().count()).isZero();
    assertThat(after.mine().deeds().magic()).isEqualTo(2);
  }

  @Test
  void swordsStopThreeTurnsOfAttacks() {
    Position position = new Position().theirMonsters("Titan").cast(SWORDS).play("end");
    for (int turn = 0; turn < 3; turn++) {
      assertThat(position.play("pick 1", "place 5").refusal("attack 1 5")).isEqualTo("duel.swords");
      position.play("end", "pick 1", "place 5", "end");
    }

    // Titan's 3000, with Mars over Jupiter, against a Dryad's 1000.
    assertThat(position.play("pick 1", "place 5", "attack 1 5").mine().life()).isEqualTo(5500);
  }

  @Test
  void aRitualTakesTheLowestZoneForEachMaterialAndArrivesInTheSecondOnes() {
    Position after =
        new Position()
            .monsters("Golem Squire:df Squire:s Whelp:d Squire")
            .hand(RITE)
            .play("pick 1", "cast star2");

    assertThat(after.summary()).isEqualTo("Golem God:b - - Squire 8000 vs 8000");
    assertThat(after.mine().deeds()).isEqualTo(Deeds.NONE);
  }

  @Test
  void aFailedRitualIsUsedUp() {
    Position after = new Position().monsters("Whelp Squire").backRow("Rite:f").play("use 1");

    assertThat(after.summary()).isEqualTo("Whelp Squire 8000 vs 8000");
    assertThat(after.mine().backRow().count()).isZero();
  }

  @Test
  void magicThatChangesNothingTellsOnlyThatItResolved() {
    for (int card : List.of(HEAL, PEAKS, BLESSING, LIGHT, TAUNT)) {
      assertThat(
              new Position().terrain(1).monsters("Squire").theirMonsters("Whelp").cast(card).events)
          .containsExactly(new DuelEvent.Resolved(Seat.FIRST, card));
    }
  }

  @Test
  void clearingTheFieldTellsOfEachCardTheCastersFirst() {
    assertThat(
            new Position()
                .monsters("- Squire")
                .backRow("Pit:f")
                .theirMonsters("Whelp:f")
                .theirBackRow("- - Fan")
                .cast(HOLE)
                .events)
        .containsExactly(
            new DuelEvent.Resolved(Seat.FIRST, HOLE),
            new DuelEvent.Destroyed(Seat.FIRST, false, 1, false, OptionalInt.of(SQUIRE)),
            new DuelEvent.Destroyed(Seat.FIRST, true, 0, true, OptionalInt.of(PIT)),
            new DuelEvent.Destroyed(Seat.SECOND, false, 0, true, OptionalInt.of(WHELP)),
            new DuelEvent.Destroyed(Seat.SECOND, true, 2, false, OptionalInt.of(FAN)));
  }
}
