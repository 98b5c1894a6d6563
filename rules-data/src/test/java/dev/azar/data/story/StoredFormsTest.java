package dev.azar.data.story;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.script.Memory;
import dev.azar.story.CardCollection;
import dev.azar.story.CloudSave;
import dev.azar.story.DuelRecord;
import dev.azar.story.Encounter;
import dev.azar.story.Identity;
import dev.azar.story.Progress;
import dev.azar.story.Referee;
import dev.azar.story.Rivalry;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.Verdict;
import dev.azar.story.Versions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

class StoredFormsTest {
  private static final UUID ANA = UUID.fromString("00000000-0000-4000-8000-000000000001");
  private static final ImmutableList<Integer> DECK =
      ImmutableList.of(
          5, 18, 21, 21, 37, 46, 47, 75, 75, 88, 115, 116, 117, 129, 132, 145, 145, 159, 162, 176,
          185, 185, 185, 186, 186, 189, 199, 201, 201, 215, 227, 242, 242, 255, 259, 260, 269, 270,
          315, 343);
  private static final Ticket TICKET =
      new Ticket(
          new Ticket.Terms(
              "golden",
              ANA,
              new Encounter(22, 5, true),
              DECK,
              Rng.parse("-5492815487044361608"),
              new Versions(new RulesId("duel", 1), "0123456789abcdef", 1),
              1000),
          "20b23df154fc1dcc9a85c3f309827063bae3cd0ff0ea18c14190615996a8fb4c");

  @Test
  void aSaveOfTheFirstFormatStillOpens() {
    Rivalry beaten = new Rivalry(true, 1, 0);
    Progress progress =
        new Progress(
            new Identity("Ana", "688EC312"),
            "shop-1",
            Memory.EMPTY.with("festival", 1).with("items", 1),
            new CardCollection(
                DECK,
                TreePMap.from(Map.of(15, 1, 44, 2, 114, 1, 128, 1, 211, 2, 240, 1, 319, 1)),
                0,
                TreePSet.from(List.of(259, 260))),
            TreePMap.from(Map.of(1, beaten, 2, beaten, 4, beaten, 5, beaten, 6, beaten, 7, beaten))
                .plus(3, new Rivalry(true, 1, 1))
                .plus(8, new Rivalry(true, 0, 1)));

    assertThat(CloudSaveFile.read(golden("story-save-1.json"), Walker.PACK))
        .isEqualTo(new CloudSave(3, 2, progress));
  }

  @Test
  void aTicketOfTheFirstFormatStillOpensAsAFileAndAsAMessage() {
    assertThat(TicketFile.read(golden("ticket-file-1.json"))).isEqualTo(TICKET);
    assertThat(Json.read(golden("ticket-1.json").readText(), Ticket.class)).isEqualTo(TICKET);
  }

  @Test
  void aTicketThatWasStoredEarlierStillBearsThisServersSignature() {
    Referee referee =
        new Referee(
            Walker.PACK.duel(), "0123456789abcdef", "a secret for the tests only".getBytes(UTF_8));
    Submission empty = new Submission(TICKET, ImmutableList.of(), ImmutableList.of(), false, 0);

    assertThat(referee.judge(empty, 0, "golden"::equals)).isEqualTo(Verdict.ALREADY_SETTLED);
  }

  @Test
  void aWrittenTicketIsReadBackAndANewerOneIsRefused(@TempDir Path folder) {
    Path file = folder.resolve("open.json");
    TicketFile.write(file, TICKET);
    String newer = TicketFile.text(TICKET).replace("\"format\": 1", "\"format\": 2");

    assertThat(TicketFile.read(InputFile.of(file))).isEqualTo(TICKET);
    assertThatThrownBy(() -> TicketFile.read(InputFile.ofText("open.json", newer)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("open.json", "from a newer Azar");
  }

  @Test
  void aRowOfTheRankingKeepsItsKeys() {
    String row =
        """
        {"account":"00000000-0000-4000-8000-000000000001","rival":17,"won":true,"starchips":4,\
        "atMillis":1000}""";

    assertThat(Json.read(row, DuelRecord.class)).isEqualTo(new DuelRecord(ANA, 17, true, 4, 1000));
  }

  private static InputFile golden(String name) {
    return InputFile.of(
        Path.of(System.getProperty("azar.root"), "rules-data/src/test/resources/golden", name));
  }
}
