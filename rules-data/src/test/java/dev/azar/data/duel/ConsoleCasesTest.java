package dev.azar.data.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.duel.Cards;
import dev.azar.duel.Deeds;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Field;
import dev.azar.duel.Phase;
import dev.azar.duel.Picks;
import dev.azar.duel.Play;
import dev.azar.duel.Row;
import dev.azar.duel.Side;
import dev.azar.duel.Terms;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Positions on the classic cards in which the console's rival and the look-alike differ. */
@Tag("external")
class ConsoleCasesTest {
  /** A monster of 500/400 that fuses with none of the cards here. */
  private static final int FILLER = 56;

  private static final DuelGame CONSOLE = new DuelGame(ClassicPack.get());
  private static final DuelGame LOOK_ALIKE =
      new DuelGame(new DuelPack.Builder().from(ClassicPack.get()).consoleRules(false).build());

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1; 4 461;   1;       0; 35; pick 1, place 1 down; pick 1, pick 2, place 1",
        "3; 41 301;  1;       0; 35; pick 1, place 1 down; pick 1, pick 2, place 1",
        "3; 661 337; 41;      0; 20; pick 2, cast;         pick 1, cast",
        "3; 690;     1;       0; 20; pick 1, set 1;        pick 2, place 1 down",
        "3; 348;     1;       3; 20; pick 2, place 1 down; pick 1, cast",
        "3; 26 337;  41+2000; 0; 20; pick 1, place 1 down; pick 2, cast"
      })
  void eachProgramMakesItsOwnPlay(
      int rival, String holds, String faces, int swords, int deck, String console, String alike) {
    Duel duel = duel(rival, side("", 35, faces, swords), side(holds, deck, "-", 0), 4);

    assertThat(play(CONSOLE, duel)).isEqualTo(console);
    assertThat(play(LOOK_ALIKE, duel)).isEqualTo(alike);
  }

  @Test
  void boltPenguinFaceDownOntoBabyDragonScoresAFusionAndAFaceDownPlay() {
    Duel duel = duel(1, side("461", 30, "4", 0), side("", 30, "-", 0), 3);
    Play play = new Play(Picks.of(0), new DuelAction.Place(0, 0, true));

    Field field = CONSOLE.rules().play(duel, Seat.FIRST, play).orThrow().state().first().field();

    assertThat(field.monsters()).hasToString("425 - - - -");
    assertThat(field.deeds()).isEqualTo(new Deeds(0, 0, 1, 1, 0, 0, 0));
  }

  private static String play(DuelGame game, Duel duel) {
    return game.rival().play(game.rules().view(duel, Seat.SECOND)).steps().stream()
        .map(game::write)
        .collect(Collectors.joining(", "));
  }

  private static Side side(String holds, int deck, String monster, int swords) {
    List<Integer> cards = new ArrayList<>(Cards.parse(holds).toList());
    while (cards.size() < 5 + deck) {
      cards.add(FILLER);
    }
    Deeds none = new Deeds(0, 0, 0, 0, 0, 0, 0);
    return new Side(
        Cards.of(cards),
        5,
        new Field(8000, swords, Row.parse(monster + " - - - -"), Row.parse("- - - - -"), none));
  }

  private static Duel duel(int rival, Side player, Side other, int turn) {
    Terms terms = new Terms(OptionalInt.of(rival), OptionalInt.empty());
    return new Duel(
        terms, player, other, turn, Phase.HAND, Picks.NONE, 0, Optional.empty(), Rng.of(1));
  }
}
