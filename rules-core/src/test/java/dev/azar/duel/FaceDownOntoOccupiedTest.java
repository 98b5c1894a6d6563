package dev.azar.duel;

import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** The rule of play that comes with the console's rival. */
class FaceDownOntoOccupiedTest {

  @Test
  void onAMonsterItIsAChainThatLandsFaceUpAndCountsAsAFaceDownPlay() {
    Position position =
        new Position().onConsole().monsters("Whelp").hand(SQUIRE).play("pick 1", "place 1 down");

    assertThat(Position.named(position.mine().monsters())).isEqualTo("Rider");
    assertThat(position.mine().deeds()).isEqualTo(new Deeds(0, 0, 1, 1, 0, 0, 0));
  }

  @Test
  void inTheBackRowItReplacesACardThatStaysSecret() {
    Position position =
        new Position().onConsole().backRow("Pit:f").hand(PIT).play("pick 1", "set 1");

    assertThat(position.mine().monsters().count()).isZero();
    assertThat(Position.named(position.mine().backRow())).isEqualTo("Pit:f");
    assertThat(position.mine().deeds()).isEqualTo(new Deeds(0, 0, 1, 0, 0, 0, 0));
    assertThat(position.events.stream().map(event -> Visibility.shown(event, Seat.SECOND)))
        .containsExactly(
            new DuelEvent.Destroyed(Seat.FIRST, true, 0, true, OptionalInt.empty()),
            new DuelEvent.CardSet(Seat.FIRST, 0, true, OptionalInt.empty()));
  }

  @Test
  void itNeedsASingleCardAndThePackValue() {
    assertThat(
            new Position()
                .onConsole()
                .hand(SQUIRE, WHELP)
                .play("pick 1", "pick 2")
                .refusal("place 1 down"))
        .isEqualTo("duel.chain-is-face-up");
    assertThat(new Position().monsters("Whelp").hand(SQUIRE).play("pick 1").refusal("place 1 down"))
        .isEqualTo("duel.chain-is-face-up");
  }
}
