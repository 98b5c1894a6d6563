package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.LoadedGame;
import dev.azar.data.ReplayFile;
import dev.azar.kernel.Match;
import dev.azar.kernel.Replay;
import dev.azar.kernel.SavedMatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Release 0.1.0 saved each game's golden replay at its halfway point. */
class GoldenSavedMatchesTest {
  private static final Path GOLDEN =
      Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden");

  @ParameterizedTest
  @ValueSource(
      strings = {"chess", "coliseum", "duel", "fishing", "purgatory", "purgatory-duel", "story"})
  void goesOnAsTheReplayDoes(String game) throws IOException {
    ReplayFile whole =
        ReplayFile.read(InputFile.named(GOLDEN.resolve("replays/" + game + ".json").toString()));
    SavedMatch saved =
        Json.read(
            Files.readString(GOLDEN.resolve("saved-matches/" + game + ".json")), SavedMatch.class);
    LoadedGame loaded = LoadedGame.of(whole, Optional.empty());
    List<Replay.Entry> steps = whole.replay().steps();

    Match match = loaded.resume(saved);
    for (Replay.Entry step : steps.subList(saved.steps().size(), steps.size())) {
      match = match.play(match.nextStep(), step.seat(), step.action()).orThrow().state();
    }

    assertThat(saved.steps()).hasSizeLessThan(steps.size());
    assertThat(loaded.record(match).replay().steps()).isEqualTo(steps);
  }
}
