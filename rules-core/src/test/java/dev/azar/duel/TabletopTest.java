package dev.azar.duel;

import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.RIDER;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.duel.Tabletop.Stats;
import dev.azar.kernel.Seat;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class TabletopTest {
  @Test
  void eachCardOfTheHandShowsWhatItWouldMakeOfTheChain() {
    Position position = new Position().terrain(1).hand(SQUIRE, WHELP, SWORD, SQUIRE).play("pick 1");
    Tabletop table = table(position);

    // The peaks give a dragon 500, as the Sword does a warrior.
    assertThat(table.hand().subList(0, 4))
        .extracting(Tabletop.InHand::joins)
        .containsExactly(
            Optional.empty(),
            Optional.of(new Stats(RIDER, 2500, 2000)),
            Optional.of(new Stats(SQUIRE, 1500, 1300)),
            Optional.empty());
    assertThat(table.hand().get(0).picked()).isEqualTo(OptionalInt.of(0));
    assertThat(table.chain()).contains(new Stats(SQUIRE, 1000, 800));
    assertThat(table(position.play("pick 2")).chain()).contains(new Stats(RIDER, 2500, 2000));
  }

  @Test
  void aFaceDownCardHasFiguresForItsOwnerAlone() {
    Tabletop table = table(new Position().monsters("Squire:f+500").theirMonsters("Whelp:f"));

    assertThat(table.own().monsters().get(0).stats()).contains(new Stats(SQUIRE, 1500, 1300));
    assertThat(table.other().monsters().get(0).stats()).isEmpty();
    assertThat(table.other().monsters().get(0).placed().get().faceDown()).isTrue();
    assertThat(table.other().monsters().get(1).placed()).isEmpty();
    assertThat(table.chain()).isEmpty();
  }

  private static Tabletop table(Position position) {
    return Tabletop.of(PACK.catalog(), position.view(Seat.FIRST));
  }
}
