package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ResumeUnderAnotherPackTest {
  private static final LoadedGame STANDARD = LoadedGame.of("purgatory-duel");
  private static final LoadedGame QUICKER_DEATH = changed("purgatory-duel", "death.steps=3");

  private final Match start = STANDARD.start(Map.of("piece", "Ra1"), Rng.of(1));
  private final Match moved = start.play(1, Seat.FIRST, "a2").orThrow().state();

  @Test
  void aSaveNamesItsPackHoweverTheMatchWasReached() {
    Match replayed = STANDARD.replay(moved.toReplay()).match();

    for (Match match :
        ImmutableList.of(
            start, moved, replayed, replayed.undo().orElseThrow(), STANDARD.resume(moved.save()))) {
      SavedMatch saved = Json.read(Json.write(match.save()), SavedMatch.class);

      assertThatIllegalArgumentException()
          .isThrownBy(() -> QUICKER_DEATH.resume(saved))
          .withMessageContainingAll(
              "another pack", STANDARD.pack().hash(), QUICKER_DEATH.pack().hash());
    }
  }

  @Test
  void aSaveThatNamesNoPackGoesOnUnderItsOwnAndThenNamesIt() {
    Match resumed = STANDARD.resume(withoutPack(moved));

    assertThat(resumed.save()).isEqualTo(moved.save());
    assertThat(resumed.save().packHash()).contains(STANDARD.pack().hash());
  }

  @Test
  void aSaveThatNamesNoPackIsRefusedIfAStepComesOutOtherwise() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> QUICKER_DEATH.resume(withoutPack(moved)))
        .withMessageContainingAll("another pack", "step 1");
  }

  @Test
  void aSaveThatNamesNoPackIsRefusedIfItWouldHaveStartedOtherwise() {
    SavedMatch saved = withoutPack(LoadedGame.of("duel").start(Map.of(), Rng.of(1)));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> changed("duel", "limits.life=100").resume(saved))
        .withMessageContainingAll("another pack", "another state");
  }

  private static LoadedGame changed(String game, String override) {
    return LoadedGame.of(
        Registry.game(game), new PackChoice(Optional.empty(), ImmutableList.of(override)));
  }

  /** Release 0.1.0 stored these six components. */
  private static SavedMatch withoutPack(Match match) {
    SavedMatch now = match.save();
    return new SavedMatch(
        now.rules(), now.setup(), now.seed(), now.state(), now.steps(), now.waitingSince());
  }
}
