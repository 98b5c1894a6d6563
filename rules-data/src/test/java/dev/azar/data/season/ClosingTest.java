package dev.azar.data.season;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Packs;
import dev.azar.profile.Mailbox;
import dev.azar.profile.Profile;
import dev.azar.profile.ProfileRules;
import dev.azar.season.Board;
import dev.azar.season.Score;
import dev.azar.season.SeasonResult;
import dev.azar.season.SeasonRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClosingTest {
  private static final SeasonRules SEASONS = new SeasonRules(Packs.standard(new SeasonPackType()));
  private static final ProfileRules<Integer, Long> PROFILES =
      new ProfileRules<>(60_000, (before, after) -> after.revision());
  private static final long LATER = SEASONS.endOf(1) + 300_000;

  private static List<Score> rows(Board board) {
    return switch (board) {
      case MOST_FISH -> List.of(new Score("ben", 4, 3), new Score("ana", 9, 5));
      case HEAVIEST_FISH -> List.of(new Score("ana", 850, 2));
      default -> List.of();
    };
  }

  /** The rows that servers share. */
  private static final class Database {
    final Set<String> results = new TreeSet<>();
    final Map<String, Mailbox<Integer>> mail =
        new TreeMap<>(Map.of("ana", Mailbox.empty(), "ben", Mailbox.empty()));
    final Map<String, Profile<Integer>> profiles =
        new TreeMap<>(
            Maps.toMap(mail.keySet(), id -> PROFILES.takeOver(Profile.of(id, 0), "home", 0)));

    /** A server's writes, each of them atomic: the result, then each prize. */
    List<Runnable> closing(SeasonResult result) {
      List<Runnable> writes = new ArrayList<>();
      writes.add(() -> results.add(SeasonFile.text(result)));
      result
          .prizes()
          .forEach(
              prize ->
                  writes.add(
                      () ->
                          mail.compute(
                              prize.player(), (id, box) -> box.send(prize.id(), prize.coins()))));
      return writes;
    }

    void playersCollect() {
      profiles.replaceAll(
          (id, row) -> PROFILES.receive(row, 1, mail.get(id), Integer::sum, 0).orThrow().state());
      mail.replaceAll((id, box) -> box.without(profiles.get(id)));
    }
  }

  /** All 70 orders of two servers' four writes, with the players collecting after any of them. */
  @Test
  void twoServersThatCloseASeasonInAnyInterleavingPayOnce() {
    SeasonResult first = SEASONS.close(1, ClosingTest::rows, LATER).orElseThrow();
    SeasonResult second =
        SEASONS.close(1, board -> Lists.reverse(rows(board)), LATER + 999).orElseThrow();
    int[] orders = IntStream.range(0, 256).filter(order -> Integer.bitCount(order) == 4).toArray();
    assertThat(orders).hasSize(70);
    for (int order : orders) {
      for (int collections = 128; collections < 256; collections++) {
        Database database = new Database();
        var servers =
            List.of(database.closing(first).iterator(), database.closing(second).iterator());
        for (int i = 0; i < 8; i++) {
          servers.get(order >> i & 1).next().run();
          if ((collections >> i & 1) == 1) {
            database.playersCollect();
          }
        }
        assertThat(database.results).hasSize(1);
        assertThat(database.profiles.values()).map(Profile::data).containsExactly(20_000, 5_000);
      }
    }
  }

  @Test
  void theFirstFormatOfResultOpensAndIsWhatIsWritten() {
    InputFile golden =
        new InputFile(
            "season-1.json", Resources.asByteSource(Resources.getResource("golden/season-1.json")));
    SeasonResult result = SEASONS.close(1, ClosingTest::rows, LATER).orElseThrow();

    assertThat(SeasonFile.read(golden)).isEqualTo(result);
    assertThat(SeasonFile.text(result)).isEqualTo(golden.readText());
  }

  @Test
  void aResultThatIsWrittenToAFileIsReadBack(@TempDir Path folder) {
    SeasonResult result = SEASONS.close(1, ClosingTest::rows, LATER).orElseThrow();

    SeasonFile.write(folder.resolve("1.json"), result);

    assertThat(SeasonFile.read(InputFile.of(folder.resolve("1.json")))).isEqualTo(result);
  }

  @Test
  void theEmbeddedSeasonsLastFortyFiveDays() {
    assertThat(SEASONS.endOf(2) - SEASONS.endOf(1)).isEqualTo(45 * 86_400_000L);
  }
}
