package dev.azar.duel;

import static dev.azar.duel.SmallPack.BURN;
import static dev.azar.duel.SmallPack.CROWN;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.RITE;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.SWORDS;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import dev.azar.kernel.Seat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  private final DuelGame game = new DuelGame(PACK);

  @Test
  void everyKindOfCardSaysWhatItDoes() {
    CardText text = new CardText(PACK.catalog());

    assertThat(PACK.cards())
        .filteredOn(card -> card.id() == SQUIRE || card.id() >= SWORD)
        .map(text::describe)
        .containsExactly(
            "Warrior 1000/800, Mars or Sun",
            "equip: +500 to a monster that it fits",
            "equip: +1000 to a monster that it fits",
            "magic: heals 1000",
            "magic: burns the opponent for 500",
            "magic: destroys every opposing monster",
            "magic: destroys every opposing monster with ATK 1500 or more",
            "magic: destroys every opposing Dragon",
            "magic: clears every zone of both sides",
            "magic: clears the opposing back row",
            "magic: turns the opposing defenders to attack position",
            "magic: -500 to each opposing monster",
            "magic: lifts the curses on your monsters",
            "magic: turns every monster face-up",
            "magic: reveals the opposing monsters and stops their attacks for 3 turns",
            "magic: the terrain becomes peaks",
            "ritual: Whelp + Squire + Squire = God",
            "trap: destroys an attacker with ATK 1000 or less",
            "trap: destroys an attacker with ATK 2000 or less",
            "trap: destroys any attacker",
            "trap: cancels an attack",
            "trap: turns a burn on its caster",
            "trap: turns a heal into a loss",
            "trap: turns equips against their monster",
            "magic: burns the opponent for 2000");
  }

  @Test
  void aViewIsDrawnWithEffectiveStatsAndWithoutTheOtherSidesSecrets() {
    Position position =
        new Position()
            .terms(new Terms(OptionalInt.of(PLAIN), OptionalInt.of(1)))
            .terrain(1)
            .life(7000, 6500)
            .monsters("Whelp:s+500 - Squire:bdf")
            .backRow("- Decoy:f")
            .theirMonsters("Golem:d Titan:f")
            .theirBackRow("Fan:f Ruin")
            .hand(SQUIRE, WHELP, BURN, HEAL)
            .play("pick 1", "pick 2");

    assertThat(game.draw(position.view(Seat.FIRST)))
        .isEqualTo(
            """
            Turn 3. Terrain: peaks (locked).
            Rival 1: 6500 life, 4 in hand, 31 in the deck.
              zone 1  Golem 0/1500 Mars, defence
              zone 2  a monster, attack, face-down
              back 1  a card, face-down
              back 2  Ruin (trap: destroys any attacker)
            You: 7000 life, 5 in hand, 30 in the deck.
              zone 1  Whelp 2200/1700 Mars, attack, spent
              zone 3  Squire 1000/800 Sun, defence, face-down
              back 2  Decoy (trap: cancels an attack), face-down
            Hand:
              1* Squire (Warrior 1000/800, Mars or Sun)
              2* Whelp (Dragon 1200/700, Mars or Mars)
              3  Burn (magic: burns the opponent for 500)
              4  Heal (magic: heals 1000)
              5  Dryad (Plant 1000/1000, Jupiter or Neptune)
            The play so far gives Rider.
            Next: pick CARD, place ZONE [star2] [down], set BACK, or cast.""");
  }

  @Test
  void onlyTheMoverIsToldWhatComesNext() {
    Position sworded = new Position().cast(SWORDS);

    assertThat(game.draw(new Position().hand().view(Seat.FIRST))).endsWith("Next: pick CARD.");
    assertThat(game.draw(sworded.view(Seat.FIRST))).endsWith("use BACK [ZONE], or end.");
    assertThat(game.draw(sworded.view(Seat.SECOND)))
        .startsWith("Turn 3. Terrain: none.\nYour opponent: 8000 life")
        .contains("You: 8000 life, 4 in hand, 31 in the deck, under Swords (4).")
        .doesNotContain("Next:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | pick 2             | Burn (magic: burns the opponent for 500)
          1 | place 1 star2 down | Squire 1000/800 Sun, face-down
          1 | place 2            | Rider 2000/1500 Mars
          4 | place 3            | Squire 2000/1800 Sun
          2 | place 4            | uses up Blaze (magic: burns the opponent for 2000)
          2 | cast               | Burn (magic: burns the opponent for 500)
          2 | set 2              | to the back row, face-down
          3 | set 2 up           | to the back row, face-up
          2 | set 1              | chains onto Burn: uses up Blaze (magic: burns the opponent for 2000)
          """)
  void aPlayIsExplainedByWhatItGives(int slot, String action, String meaning) {
    Position position =
        new Position()
            .monsters("- Whelp Squire:b Dryad")
            .backRow("Burn:f")
            .hand(SQUIRE, BURN, PIT, CROWN)
            .play("pick " + slot);

    assertThat(explained(position, action)).isEqualTo(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          switch 1   | Whelp to defence
          switch 2   | Squire to attack
          attack 1 1 | Whelp against Squire: wins by 200
          attack 1 2 | Whelp against Whelp: a tie
          attack 1 3 | Whelp against Golem: loses by 800
          attack 1 4 | Whelp against a face-down monster
          attack 1   | Whelp directly, for 1200
          use 1 2    | Squire 1500/1300 Mars
          use 2      | throws away Pit
          use 3      | Heal (magic: heals 1000)
          end        | ends the turn
          """)
  void anActionOnTheFieldIsExplained(String action, String meaning) {
    Position position =
        new Position()
            .monsters("Whelp Squire:d")
            .backRow("Sword:f Pit:f Heal:f")
            .theirMonsters("Squire Whelp Golem:d God:f");

    assertThat(explained(position, action)).isEqualTo(meaning);
  }

  @Test
  void thePlayerReadsYouAndTheRivalsName() {
    Position position =
        new Position()
            .monsters("Dryad")
            .backRow("Sword:f Peaks:f Swords:f")
            .theirMonsters("Whelp:f Golem:d")
            .theirBackRow("Reverse:f")
            .theirCards(4, 1, 1, 1, 1, 1, 1)
            .hand(GOLEM, SQUIRE, WHELP)
            .play("pick 1", "pick 2", "pick 3", "place 2", "use 1 2", "switch 1", "attack 2 1")
            .play("use 2", "use 3", "end", "pick 1", "place 3 down", "switch 2");

    assertThat(read(position, Seat.FIRST))
        .containsExactly(
            "You discard Golem.",
            "You fuse Squire and Whelp into Rider.",
            "You place Rider in zone 2.",
            "You turn up Sword in back-row zone 1.",
            "You equip Rider with Sword: +500.",
            "You place Rider in zone 2.",
            "Rival 1 springs Reverse.",
            "Your monster in zone 2 takes -1000.",
            "You have zone 1 in defence position.",
            "You attack zone 1 with Rider.",
            "Rival 1 shows Whelp in zone 1.",
            "The attacker wins by 300.",
            "Rival 1 loses Whelp.",
            "Rival 1 has 7700 life points (-300).",
            "You turn up Peaks in back-row zone 2.",
            "You cast Peaks.",
            "The terrain is now peaks.",
            "You turn up Swords in back-row zone 3.",
            "You cast Swords.",
            "Rival 1 comes under Swords.",
            "Rival 1 begins turn 4.",
            "Rival 1 draws 1 card.",
            "Rival 1 places a monster face-down in zone 3.",
            "Rival 1 has zone 2 in attack position.");
  }

  @Test
  void theSecondSeatIsYouInItsOwnView() {
    Position position =
        new Position().theirCards(3, 1, 1, 1, 2, 3).hand(PIT).play("pick 1", "set 2", "end");

    assertThat(read(position, Seat.SECOND))
        .containsExactly(
            "Your opponent sets a card in back-row zone 2.",
            "You begin turn 4.",
            "You draw Whelp, Rider.");
  }

  @Test
  void anOnlookerReadsOfSeats() {
    Position position = new Position().monsters("Whelp Squire Squire").cast(RITE).play("attack 2");

    assertThat(position.events)
        .map(game::tell)
        .containsExactly(
            "Seat 0 casts Rite.",
            "Seat 0 gives up Whelp.",
            "Seat 0 gives up Squire.",
            "Seat 0 gives up Squire.",
            "Seat 0 places God in zone 2.",
            "Seat 0 attacks directly with God.",
            "Seat 1 has 0 life points (-8000).",
            "Seat 0 wins on life points.",
            "Seat 0 scores 62, rank POW: 5 starchips and Squire.");
  }

  @Test
  void fightsEndingsAndSecretsHaveTheirOwnWords() {
    assertThat(
            List.of(
                new DuelEvent.Fought(0, 500),
                new DuelEvent.Fought(-300, -500),
                new DuelEvent.Modified(Seat.SECOND, 0, 500),
                new DuelEvent.Destroyed(Seat.SECOND, true, 0, true, OptionalInt.empty()),
                new DuelEvent.Ended(Seat.SECOND, Ending.DECK_OUT),
                new DuelEvent.Ended(Seat.SECOND, Ending.EXODIA),
                new DuelEvent.Rewarded(Seat.SECOND, 45, "MID", 1, OptionalInt.empty())))
        .map(game::tell)
        .containsExactly(
            "The fight is even, with +500 from the stars.",
            "The attacker loses by 300, with -500 from the stars.",
            "Seat 1's monster in zone 1 takes +500.",
            "Seat 1 loses a face-down card.",
            "Seat 1 wins as the other side cannot draw.",
            "Seat 1 wins with every piece in hand.",
            "Seat 1 scores 45, rank MID: 1 starchip.");
  }

  @Test
  void aCardIsPickedByNameFromItsFirstUnpickedSlot() {
    Position position =
        new Position().hand(WHELP, SQUIRE, SQUIRE).play("pick squire", "PICK Squire");

    assertThat(position.duel().picks()).isEqualTo(Picks.of(1, 2));
    assertThat(position.refusal("pick squire")).isEqualTo("duel.already-picked");
    assertThat(position.refusal("pick god")).isEqualTo("duel.no-such-card");
    assertThat(List.of("", "pick", "pick nobody", "end 1", "switch", "attack 1 2 3"))
        .allSatisfy(text -> assertThat(game.read(text, position.view(Seat.FIRST))).isEmpty());
  }

  @Test
  void rowsPicksAndCardsAreReadBackFromTheirTextAndBadTextIsRefused() {
    assertThat(Row.parse("26bs+500 ?df - 4095-1 - - -"))
        .hasToString("26bs+500 ?df - 4095-1 - - -")
        .hasSameHashCodeAs(Row.parse("26bs+500 ?df - 4095-1 - - -"))
        .isNotEqualTo(Row.parse("26bs+500"));
    assertThat(List.of(Row.parse("26bs+500").at(0), Row.parse("-").at(0)))
        .containsExactly(
            Optional.of(new Placed(OptionalInt.of(26), 1, false, false, true, 500)),
            Optional.empty());
    assertThat(Picks.parse("30 0")).hasToString("30 0").isNotEqualTo(Picks.of(0, 30));
    assertThat(IntStream.rangeClosed(-2, 40).filter(Picks.of(30, 0)::contains))
        .containsExactly(0, 30);
    assertThat(Cards.parse("4095 1")).hasToString("4095 1").isNotEqualTo(Cards.parse("1 4095"));
    assertThat(Unordered.parse("9 2"))
        .hasToString("2 9")
        .isEqualTo(Unordered.parse("2 9"))
        .hasSameHashCodeAs(Unordered.parse("2 9"))
        .isNotEqualTo(Unordered.parse("2 8"));
    assertThat(
            List.<ThrowingCallable>of(
                () -> Row.parse("26x"),
                () -> Row.parse("4096"),
                () -> Row.parse("- - - - - - - -"),
                () -> Picks.parse("31"),
                () -> Picks.parse("-1"),
                () -> Picks.of(new int[13]),
                () -> Cards.parse("0"),
                () -> Cards.parse("4096")))
        .allSatisfy(bad -> assertThatIllegalArgumentException().isThrownBy(bad));
  }

  private String explained(Position position, String action) {
    DuelView view = position.view(Seat.FIRST);
    return game.explain(game.read(action, view).orElseThrow(), view);
  }

  private List<String> read(Position position, Seat seat) {
    return game.narrate(
        Lists.transform(position.events, event -> game.rules().shown(event, seat).orElseThrow()),
        position.view(seat));
  }
}
