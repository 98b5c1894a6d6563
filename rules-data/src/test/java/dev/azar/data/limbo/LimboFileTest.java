package dev.azar.data.limbo;

import static dev.azar.data.limbo.TestServer.RULES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.io.Resources;
import dev.azar.coliseum.MeanLevel;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.Limits;
import dev.azar.kernel.Played;
import dev.azar.kernel.Seat;
import dev.azar.limbo.Echo;
import dev.azar.limbo.Entrant;
import dev.azar.limbo.LeaderboardEntry;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboNews;
import dev.azar.limbo.Presence;
import dev.azar.limbo.Remains;
import dev.azar.limbo.Thanks;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

class LimboFileTest {
  private static final InputFile GOLDEN =
      new InputFile(
          "limbo-1.json", Resources.asByteSource(Resources.getResource("golden/limbo-1.json")));

  @Test
  void aSaveOfTheFirstFormatHoldsWhatItsTextSays() {
    Limbo saved = LimboFile.read(GOLDEN);

    assertThat(RULES.presence(saved, 829_135))
        .isEqualTo(new Presence(ImmutableSortedMap.of(1, 1, 2, 2, 3, 1), 4, 3));
    assertThat(RULES.leaderboard(saved))
        .containsExactly(
            new LeaderboardEntry("Pilgrim 2", 3, 14, 7, 136, "I came this far, and no farther."),
            new LeaderboardEntry("Pilgrim 1", 2, 6, 3, 2, "Mind the third step."),
            new LeaderboardEntry("Pilgrim 3", 2, 0, 0, 4, "Mind the third step."));
    assertThat(saved.remains().thanks()).containsExactly(new Thanks(0, "u0"));
    assertThat(saved.remains().souls()).containsOnlyKeys(3);
    assertThat(saved.queue().values())
        .containsExactly(new Entrant(4, "u3", 3, new MeanLevel(28, 2), 822_810));
    assertThat(saved.boutOf("u0").orElseThrow().played())
        .containsExactly(new Played(Seat.SECOND, "use Shove"));
    assertThat(RULES.nextWake(saved)).hasValue(843_478);
  }

  @Test
  void aSaveOfTheFirstFormatGoesOnAndIsWrittenTheSame() {
    Limbo saved = LimboFile.read(GOLDEN);

    assertThat(LimboFile.text(saved)).isEqualTo(GOLDEN.readText());
    assertThat(RULES.step(saved, new LimboCommand.Tick(), 843_478).orThrow().events())
        .startsWith(
            new LimboEvent(843_478, Optional.of("u0"), new LimboNews.TimedOut("use Shove")));
  }

  @Test
  void aWorldTooBigToReadBackIsNotSaved(@TempDir Path folder) {
    TestServer server = new TestServer();
    long run = server.die("ana", 1);
    Limbo small = server.limbo;
    Echo huge = new Echo(run, "ana", "Ana", 1, 0, "x".repeat(Limits.FILE_BYTES), 0, false);
    Remains remains =
        new Remains(
            TreePMap.singleton(1, TreePMap.singleton(run, huge)),
            TreePSet.empty(),
            TreePMap.empty(),
            TreePSet.empty());
    Limbo big =
        new Limbo(
            small.rng(),
            0,
            1,
            0,
            small.sessions(),
            small.activeByCircle(),
            1,
            remains,
            small.queue(),
            small.bouts(),
            small.alarms());
    Path file = folder.resolve("limbo.json");
    LimboFile.write(file, small);

    assertThatThrownBy(() -> LimboFile.write(file, big))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("outgrown");
    assertThat(LimboFile.read(InputFile.of(file))).isEqualTo(small);
  }

  @Test
  void aWorldWithAnEchoAQueueAndAFightIsReadBackWhole() {
    TestServer server = new TestServer();
    server.die("dan", 2);
    server.queue("cid", 8, TestServer.party(40));
    server.queue("ana", 2, TestServer.party(10, 11));
    server.queue("bea", 3, TestServer.party(13, 14));

    assertThat(server.limbo.bouts()).isNotEmpty();
    assertThat(Json.read(Json.write(server.limbo), Limbo.class)).isEqualTo(server.limbo);
  }
}
