package dev.azar.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a weaker attacker is destroyed and its owner loses the margin | Rider  | Whelp      | Rider:s 8000 vs 7200
          equal attackers are both destroyed                            | Whelp  | Whelp      | 8000 vs 8000
          a stronger attacker destroys the one that attacks it          | Whelp  | Rider      | 7200 vs Rider 8000
          a weaker defender is destroyed at no cost in life             | Rider  | Whelp:d    | Rider:s 8000 vs 8000
          an equal defender changes nothing                             | Rider  | Golem:d    | Rider:s 8000 vs Golem:d 8000
          a stronger defender costs the attacker the difference         | Whelp  | Golem:d    | Whelp:s 7200 vs Golem:d 8000
          survivors turn face-up                                        | Whelp:f | Golem:df  | Whelp:s 7200 vs Golem:d 8000
          a star that beats the target's adds 500                       | Squire | Dryad      | Squire:s 8000 vs 7500
          the last star of a cycle beats the first                      | Squire | Dryad:b    | 7500 vs Dryad:b 8000
          stars of different cycles add nothing                         | Squire:b | Dryad    | 8000 vs 8000
          the star's bonus stops at 9999                                | God    | Dryad+8999 | 8000 vs 8000
          a stat never falls below 0                                    | Whelp  | Squire-3000 | Whelp:s 8000 vs 6800
          a margin of -1 destroys only the attacker                     | Whelp  | Whelp+1    | 7999 vs Whelp+1 8000
          """)
  void theBattleTableHolds(String row, String attacker, String target, String after) {
    assertThat(new Position().monsters(attacker).theirMonsters(target).play("attack 1 1").summary())
        .isEqualTo(after);
  }

  @Test
  void aFightIsToldInOrder() {
    assertThat(
            new Position().monsters("- Squire").theirMonsters("Dryad:f").play("attack 2 1").events)
        .containsExactly(
            new DuelEvent.Attacked(Seat.FIRST, 1, SmallPack.SQUIRE, OptionalInt.of(0)),
            new DuelEvent.Revealed(Seat.SECOND, 0, SmallPack.DRYAD),
            new DuelEvent.Fought(500, 500),
            new DuelEvent.Destroyed(Seat.SECOND, false, 0, false, OptionalInt.of(SmallPack.DRYAD)),
            new DuelEvent.LifeChanged(Seat.SECOND, -500, 7500));
  }

  @Test
  void terrainHelpsOneTypeAndHindersAnother() {
    // 1200 + 500 against 2000 - 500.
    assertThat(
            new Position()
                .terrain(1)
                .monsters("Whelp")
                .theirMonsters("Golem:d")
                .play("attack 1 1")
                .summary())
        .isEqualTo("Whelp:s 8000 vs 8000");
  }

  @Test
  void aDirectAttackDealsTheEffectiveAttack() {
    assertThat(new Position().terrain(1).monsters("Whelp:f+500").play("attack 1").summary())
        .isEqualTo("Whelp:s+500 8000 vs 5800");
  }

  @Test
  void onlyWinsOverAttackersAndRepelledAttacksAreCounted() {
    Position after =
        new Position()
            .monsters("Rider Rider Whelp Rider")
            .theirMonsters("Whelp Whelp:d Golem:d")
            .play("attack 1 1", "attack 2 2", "attack 3 3", "attack 4 3");

    assertThat(after.mine().deeds()).isEqualTo(new Deeds(1, 0, 0, 0, 0, 0, 0));
    assertThat(after.theirs().deeds()).isEqualTo(new Deeds(0, 1, 0, 0, 0, 0, 0));
  }

  @Test
  void theMoverLosesAtOnceAtNoLifePoints() {
    assertThat(
            new Position()
                .life(800, 8000)
                .monsters("Whelp")
                .theirMonsters("Golem:d")
                .play("attack 1 1")
                .duel()
                .finish())
        .contains(new Finish(Seat.SECOND, Ending.LIFE));
  }

  @Test
  void anAttackNeedsAnUnspentMonsterInAttackPositionAndATarget() {
    Position position = new Position().monsters("Whelp:s Whelp:d Whelp").theirMonsters("Golem");

    assertThat(position.refusal("attack 1 1")).isEqualTo("duel.spent");
    assertThat(position.refusal("switch 1")).isEqualTo("duel.spent");
    assertThat(position.refusal("attack 2 1")).isEqualTo("duel.defending");
    assertThat(position.refusal("attack 3 2")).isEqualTo("duel.no-target");
    assertThat(position.refusal("attack 3 9")).isEqualTo("duel.no-target");
    assertThat(position.refusal("attack 3")).isEqualTo("duel.guarded");
    assertThat(position.refusal("attack 0 1")).isEqualTo("duel.no-monster");
    assertThat(position.turn(1).refusal("attack 3 1")).isEqualTo("duel.first-turn");
  }

  @Test
  void theStarsOfTheSecondCycleBeatOneAnotherToo() {
    Catalog catalog =
        SmallPack.builder()
            .addCards(SmallPack.monster(34, "Imp", "Plant", 1000, 0, "Moon", "Venus"))
            .build()
            .catalog();
    int sun = Zone.withStar(SmallPack.SQUIRE, 1);

    assertThat(catalog.stats.margin(sun, 34, Terrain.NONE)).isEqualTo(500);
    assertThat(catalog.stats.margin(sun, Zone.withStar(34, 1), Terrain.NONE)).isEqualTo(-500);
  }
}
