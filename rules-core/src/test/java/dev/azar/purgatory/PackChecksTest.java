package dev.azar.purgatory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Lists;
import dev.azar.chess.Position;
import dev.azar.chess.Square;
import dev.azar.kernel.InvalidValueException;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class PackChecksTest {
  private static final Position STALEMATE = Position.parse("7k/5Q2/8/8/8/8/8/K7 b");

  @Test
  void aPackNeedsAChapterAndItsStagesInRisingOrder() {
    PurgatoryPack.Builder pack =
        new PurgatoryPack.Builder()
            .from(Design.PACK)
            .chapters(List.of())
            .addCollapse(new CollapseStage(8, 3), new CollapseStage(9, 0));

    assertThat(faults(pack::build)).containsExactly("chapters", "collapse[2].fromTurn");
  }

  @Test
  void aStageBeginsOnATurnAndSparesDeathsSquare() {
    assertThat(faults(() -> new CollapseStage(0, 64))).containsExactly("fromTurn", "squares");
  }

  @Test
  void aChapterNeedsAGameToPlayAndABudget() {
    assertThat(faults(() -> new Chapter("Over", STALEMATE, -1, false)))
        .containsExactly("start", "blackNodes");
  }

  @Test
  void aCampaignCannotStartFromAFinishedGame() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new CampaignSetup(Optional.of(STALEMATE)))
        .withMessageContaining("already over");
  }

  @Test
  void deathNeedsTwoDifferentStartsAndOddsWithinAHundred() {
    DeathSettings.Builder bad =
        new DeathSettings.Builder().steps(-1).waryPercent(101).addStarts(Square.E5, Square.E5);
    DeathSettings.Builder good =
        new DeathSettings.Builder().steps(0).addStarts(Square.E5, Square.D5);

    assertThat(faults(bad::build)).containsExactly("steps", "waryPercent", "starts");
    assertThat(good.build().waryPercent()).isZero();
  }

  @Test
  void thereIsADieAndItHasASide() {
    DiceSettings.Builder dice =
        new DiceSettings.Builder().from(Design.PACK.dice()).count(0).sides(0).rollsPerChapter(-1);

    assertThat(faults(dice::build)).containsExactly("count", "sides", "rollsPerChapter");
  }

  @Test
  void everyPoolOfDeathsVoiceNeedsALine() {
    assertThat(faults(new Voice.Builder().warnEvery(0).addWarning("only")::build))
        .containsExactly("warnEvery", "start", "victory", "defeat");
  }

  private static List<String> faults(ThrowingCallable build) {
    return Lists.transform(
        catchThrowableOfType(InvalidValueException.class, build).faults(),
        InvalidValueException.Fault::path);
  }
}
