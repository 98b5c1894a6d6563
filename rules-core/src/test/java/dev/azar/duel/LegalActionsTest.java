package dev.azar.duel;

import static dev.azar.duel.SmallPack.BURN;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.RITE;
import static dev.azar.duel.SmallPack.SEER;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.rival;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

class LegalActionsTest {
  @Test
  void aPlayBeginsWithAnyCardOfTheHandOrOfARivalsWindow() {
    assertThat(legal(new Position().hand())).isEqualTo("pick 1, pick 2, pick 3, pick 4, pick 5");
    assertThat(legal(Position.of(rival(SEER, 1, 0, 0)).hand())).endsWith("pick 7, pick 8");
    assertThat(legal(Position.of(rival(SEER, 1, 0, 0)).hand().cards(6))).endsWith("pick 6");
  }

  @Test
  void aMonsterGoesOntoAnyZoneWithEitherStarAndFaceDownOnlyOntoAnEmptyOne() {
    assertThat(legal(new Position().monsters("God God God God").hand(SQUIRE).play("pick 1")))
        .isEqualTo(
            "pick 2, pick 3, pick 4, pick 5, place 1, place 1 star2, place 2, place 2 star2,"
                + " place 3, place 3 star2, place 4, place 4 star2,"
                + " place 5, place 5 down, place 5 star2, place 5 star2 down");
  }

  @Test
  void aTrapIsSetFaceUpOnlyOntoAnEmptyZone() {
    assertThat(legal(new Position().backRow("Fan Fan Fan Fan").hand(PIT).play("pick 1")))
        .endsWith("pick 5, set 1, set 2, set 3, set 4, set 5, set 5 up");
  }

  @Test
  void aRitualHasASecondStarOnlyIfItWouldSucceed() {
    assertThat(legal(new Position().hand(RITE).play("pick 1"))).contains("pick 5, cast, set 1");
    assertThat(legal(new Position().monsters("Whelp Squire Squire").hand(RITE).play("pick 1")))
        .contains("pick 5, cast, cast star2, place 1");
    assertThat(legal(new Position().monsters("Whelp:s Squire:s Squire:s").backRow("Rite:f")))
        .isEqualTo("use 1, use 1 star2, end");
  }

  @Test
  void onTheFieldItListsAttacksSwitchesTheBackRowAndTheEnd() {
    Position position =
        new Position().monsters("Squire:d - - - Whelp").backRow("Burn:f - - - Sword:f");

    assertThat(legal(position))
        .isEqualTo("switch 1, attack 5, switch 5, use 1, use 5 1, use 5 5, use 5 5 star2, end");
    assertThat(legal(position.theirMonsters("God - - - God")))
        .startsWith("switch 1, attack 5 1, attack 5 5, switch 5, use 1");
  }

  @Test
  void theBackRowRefusesWhatIsNotThereOrIsOfAnotherKind() {
    Position position = new Position().monsters("Squire").backRow("Burn:f Sword:f");

    assertThat(List.of("use 3", "use 3 1", "use 1 1", "use 2 2", "use 1 star2", "switch 6"))
        .map(position::refusal)
        .containsExactly(
            "duel.nothing-set",
            "duel.nothing-set",
            "duel.not-an-equip",
            "duel.no-monster",
            "duel.no-star",
            "duel.no-monster");
  }

  @Test
  void onlyASingleCardThatIsNoMonsterIsSetOrCast() {
    Position position = new Position().hand(BURN, HEAL, SQUIRE);

    assertThat(position.refusal("pick 0")).isEqualTo("duel.no-such-card");
    assertThat(position.play("pick 1").refusal("set 6")).isEqualTo("duel.no-such-zone");
    assertThat(position.play("pick 2").refusal("cast")).isEqualTo("duel.cannot-cast");
    assertThat(position.refusal("set 1")).isEqualTo("duel.needs-monster-zone");
    assertThat(position.refusal("place 1 star2")).isEqualTo("duel.no-star");
    assertThat(new Position().hand(SQUIRE).play("pick 1").refusal("set 1"))
        .isEqualTo("duel.needs-monster-zone");
  }

  @Test
  void aWholePlayIsRefusedOutOfTurnAfterThePlayAndWithoutALanding() {
    DuelRules rules = new DuelRules(PACK);
    Duel before = new Position().hand().duel();
    Play play = new Play(Picks.of(0), new DuelAction.Place(0, 0, false));

    assertThat(
            List.of(
                rules.play(before, Seat.SECOND, play),
                rules.play(new Position().duel(), Seat.FIRST, play),
                rules.play(before, Seat.FIRST, new Play(Picks.of(0), new DuelAction.End())),
                rules.play(
                    before, Seat.FIRST, new Play(Picks.of(0), new DuelAction.Place(0, 2, false)))))
        .map(step -> ((Step.Refused<Duel, DuelEvent>) step).code())
        .containsExactly(
            "match.not-your-turn", "duel.already-played", "duel.play-first", "duel.no-star");
    assertThat(rules.legal(before, Seat.SECOND)).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> rules.view(before, new Seat(2)));
  }

  private static String legal(Position position) {
    DuelGame game = position.game();
    return String.join(
        ", ",
        Lists.transform(game.rules().legal(position.duel(), position.duel().mover()), game::write));
  }
}
