package dev.azar.duel;

import static dev.azar.duel.SmallPack.BURN;
import static dev.azar.duel.SmallPack.CROWN;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Seat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrapTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a snare takes an attacker at its limit       | Squire   | Pit:f                | ''             | 8000 vs 8000
          but none above it, by effective ATK          | Squire+1 | Pit:f                | Pit:f          | Squire:s+1 8000 vs 6999
          the lowest limit that qualifies fires        | Whelp    | Ruin:f Chasm:f Pit:f | Ruin:f - Pit:f | 8000 vs 8000
          a snare with no limit takes any              | God      | Chasm:f Ruin         | Chasm:f        | 8000 vs 8000
          among equal traps the lowest zone fires      | Squire   | - Pit:f Pit:f        | - - Pit:f      | 8000 vs 8000
          a snare comes before a decoy                 | Squire   | Decoy:f Pit:f        | Decoy:f        | 8000 vs 8000
          a decoy leaves the attacker face-up and spent | Whelp:f | Pit:f Decoy:f        | Pit:f          | Whelp:s 8000 vs 8000
          other traps ignore an attack                 | Whelp    | Fan:f Reverse:f      | Fan:f Reverse:f | Whelp:s 8000 vs 6800
          """)
  void theAttackTrapsHold(
      String row, String attacker, String traps, String trapsLeft, String after) {
    Position position = new Position().monsters(attacker).theirBackRow(traps).play("attack 1");

    assertThat(position.summary()).isEqualTo(after);
    assertThat(Position.named(position.theirs().backRow())).isEqualTo(trapsLeft);
    assertThat(position.theirs().deeds().traps()).isEqualTo(traps.equals(trapsLeft) ? 0 : 1);
  }

  @Test
  void aStoppedAttackLeavesItsTargetHidden() {
    assertThat(
            new Position()
                .monsters("Whelp")
                .theirMonsters("Head:f")
                .theirBackRow("Decoy:f")
                .play("attack 1 1")
                .summary())
        .isEqualTo("Whelp:s 8000 vs Head:f 8000");
  }

  @Test
  void aReflectedBurnHitsTheCasterAndUsesOneTrap() {
    Position after = new Position().theirBackRow("Fan:f Fan:f").cast(BURN);

    assertThat(after.summary()).isEqualTo("7500 vs 8000");
    assertThat(Position.named(after.theirs().backRow())).isEqualTo("- Fan:f");
  }

  @Test
  void aReversedHealCostsTheCasterThatMuchAndCanLoseTheDuel() {
    assertThat(new Position().theirBackRow("Poison:f").cast(HEAL).summary())
        .isEqualTo("7000 vs 8000");
    assertThat(new Position().life(900, 8000).theirBackRow("Poison:f").cast(HEAL).duel().finish())
        .contains(new Finish(Seat.SECOND, Ending.LIFE));
  }

  @Test
  void theMoversOwnTrapsNeverFire() {
    assertThat(
            new Position()
                .backRow("Fan:f Ruin:f")
                .monsters("Whelp")
                .cast(BURN)
                .play("attack 1")
                .summary())
        .isEqualTo("Whelp:s 8000 vs 6300");
  }

  @Test
  void onlyTheEquipsSinceTheLastFusionAreReversed() {
    Position after =
        new Position()
            .theirBackRow("Reverse:f")
            .hand(SQUIRE, SWORD, WHELP, CROWN)
            .play("pick 1", "pick 2", "pick 3", "pick 4", "place 1");

    assertThat(after.summary()).isEqualTo("Rider-1000 8000 vs 8000");
  }

  @Test
  void aReversalSparesEquipsOfEarlierTurnsAndCatchesASetOne() {
    assertThat(
            new Position()
                .monsters("Squire+1000")
                .backRow("Sword:f")
                .theirBackRow("Reverse:f")
                .play("use 1 1")
                .summary())
        .isEqualTo("Squire+500 8000 vs 8000");
  }

  @Test
  void aReversalWaitsIfTheEquippedMonsterWasDisplaced() {
    Position after =
        new Position()
            .theirBackRow("Reverse:f")
            .hand(SQUIRE, SWORD, GOLEM)
            .play("pick 1", "pick 2", "pick 3", "place 1");

    assertThat(after.summary()).isEqualTo("Golem 8000 vs 8000");
    assertThat(after.theirs().backRow().count()).isOne();
  }
}
