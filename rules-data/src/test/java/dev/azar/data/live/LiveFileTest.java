package dev.azar.data.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.LoadedWorld;
import dev.azar.kernel.*;
import dev.azar.live.*;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveFileTest {
  @Test
  void aMatchAndItsJournalOfFormat1GoOn() {
    Host host = new Host("chess", LiveSettings.of(TimeControl.NONE));
    host.live = LiveFile.read(golden("live-1.json"));
    host.journal =
        LiveJournal.EMPTY.plus(
            golden("live-events-1.jsonl")
                .readText()
                .lines()
                .map(line -> Json.read(line, LiveEvent.class))
                .toList());

    assertThat(host.live.nextWake()).hasValue(21_000);
    assertThat(host.send(new LiveCommand.Play(Seat.FIRST, 3, "d2d4"), 12_000)).isEmpty();

    Replayed again = host.game.replay(host.journal.toReplay(host.live));
    assertThat(again.divergence()).isEmpty();
    assertThat(again.match().nextStep()).isEqualTo(4);
  }

  @Test
  void theStoredMatchDoesNotGrowWithItsSteps() {
    Host host = new Host("duel", LiveSettings.of(TimeControl.NONE), 7);
    host.play(Seat.FIRST, "pick 2", 0);
    host.play(Seat.FIRST, "place 1 down", 0);
    int early = LiveFile.text(host.live).length();

    for (int step = 3; step <= 500; step++) {
      assertThat(host.play(Seat.FIRST, "switch 1", 0)).isEmpty();
    }

    assertThat(LiveFile.text(host.live).length())
        .isCloseTo(early, org.assertj.core.data.Offset.offset(20));
  }

  @ParameterizedTest
  @CsvSource({"chess,forfeit", "coliseum,first-legal", "duel,bot"})
  void theWorldKeepsTheLaws(String game, String answer) {
    Map<String, String> options =
        Map.of("game", game, "on-timeout", answer, "increment-seconds", "1");

    assertThat(LoadedWorld.of("live").checkLaws(options, Rng.of(3), 50)).isEmpty();
  }

  private static InputFile golden(String name) {
    return InputFile.of(
        Path.of(System.getProperty("azar.root"), "rules-data/src/test/resources/golden", name));
  }
}
