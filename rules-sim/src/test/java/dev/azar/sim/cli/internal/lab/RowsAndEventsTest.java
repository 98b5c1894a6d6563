package dev.azar.sim.cli.internal.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.example.grid.Grid;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.azar.data.Json;
import dev.azar.sim.Cli;
import dev.azar.sim.Wheel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowsAndEventsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"rows.csv", "rows.jsonl.gz"})
  void duckDbSumsTheRowsToTheSummaryOnAnyNumberOfThreads(String name) throws Exception {
    Path rows = folder.resolve(name);
    String sim = "sim wheel -n 20000 --format json --rows " + rows + " --threads ";
    JsonNode summary = wheel(sim + 1).json();
    byte[] onOneThread = Files.readAllBytes(rows);

    assertThat(wheel(sim + 7).json()).isEqualTo(summary);
    assertThat(rows).hasBinaryContent(onOneThread);
    assertThat(query("select trial from '" + rows + "'"))
        .isEqualTo(Stream.iterate(0, i -> i + 1).limit(20_000).map(i -> List.of("" + i)).toList());
    List<List<String>> sums =
        query(
            "select \"group\", count(*), sum(win), sum(pips), sum(\"heads.num\"), sum(\"heads.den\") from '"
                + rows
                + "' group by rollup(1)");
    assertThat(sums).hasSize(3);
    for (List<String> sum : sums) {
      JsonNode metrics = summary.at(sum.get(0) == null ? "/metrics" : "/groups/" + sum.get(0));
      assertThat(metrics.at("/win/n").asText()).isEqualTo(sum.get(1));
      assertQuotient(metrics.at("/win/value"), sum.get(2), sum.get(1));
      assertQuotient(metrics.at("/pips/value"), sum.get(3), sum.get(1));
      assertQuotient(metrics.at("/heads/value"), sum.get(4), sum.get(5));
    }
  }

  @Test
  void duckDbJoinsEventsToRowsAndFindsCardsByName() throws Exception {
    Path rows = folder.resolve("rows.csv");
    Path events = folder.resolve("events.jsonl.gz");
    String sim = "sim duel -n 39 --rows " + rows + " --events " + events + " --threads ";
    run(sim + 1).ok();
    byte[] onOneThread = Files.readAllBytes(events);
    run(sim + 5).ok();

    assertThat(events).hasBinaryContent(onOneThread);
    assertThat(
            query(
                "select count(*) from '%s' join '%s' using (trial) where event.\"@type\" = 'ended' and win = (event.winner = '0')::int"
                    .formatted(rows, events)))
        .containsExactly(List.of("39"));
    List<List<String>> fusions =
        query(
            "select event.result, event.resultName from '%s' where event.\"@type\" = 'fused' limit 1"
                .formatted(events));
    assertThat(run("cards " + fusions.get(0).get(0)).ok().lines().toList().get(1))
        .contains(fusions.get(0).get(1));
  }

  /** Between them these report by each route: play, saw and keep, for games and for worlds. */
  @ParameterizedTest
  @ValueSource(
      strings = {"purgatory", "duel", "duel --bot random", "dial", "lobby", "limbo --players 3"})
  void theEventsOfATrialAreThoseOfItsReplay(String scenario) throws IOException {
    Path events = folder.resolve("events.jsonl");
    run("sim " + scenario + " --trial 3 --keep " + folder + " --events " + events).ok();

    List<String> replayed = new ArrayList<>();
    for (JsonNode step :
        run("replay --format json " + folder.resolve("trial-3.json")).json().get("steps")) {
      step.get("events").forEach(event -> replayed.add(summary(step, event)));
    }

    assertThat(lines(events)).allMatch(line -> line.get("trial").intValue() == 3);
    assertThat(lines(events).stream().map(line -> summary(line, line.get("event"))))
        .isNotEmpty()
        .isEqualTo(replayed);
  }

  @Test
  void aReplayForOneSeatHidesTheOthersActionsAndSecrets() throws IOException {
    List<Class<?>> grid = List.of(Grid.class);
    Cli.withPlugins(folder, grid, "sim grid --rows 20 --trial 0 --keep " + folder).ok();
    String replay = "replay --format json " + folder.resolve("trial-0.json");

    JsonNode whole = Cli.withPlugins(folder, grid, replay).json();
    JsonNode seen = Cli.withPlugins(folder, grid, replay + " --seat 1").json();

    assertThat(whole.findValuesAsText("@type")).contains("pair");
    assertThat(whole.at("/outcome/winners/0").intValue()).isZero();
    assertThat(seen.findValuesAsText("@type")).hasSize(20).containsOnly("filled");
    assertThat(seen.findValues("action")).hasSize(10);
    assertThat(run(replay.replace("json ", "csv ")).refusal()).contains("no CSV form");
  }

  @Test
  void everyFishHasItsSpeciesByName() throws IOException {
    Path events = folder.resolve("casts.jsonl");
    run("sim fishing -n 3 --casts 2000 --threads 3 --events " + events).ok();

    assertThat(lines(events)).hasSize(6_000);
    assertThat(lines(events).stream().map(line -> line.get("event")).filter(e -> e.has("species")))
        .isNotEmpty()
        .allMatch(event -> !event.get("speciesName").asText().isEmpty());
    assertThat(lines(events).stream().map(line -> line.get("trial").intValue())).isSorted();
  }

  @Test
  void aComparisonHasBothSidesOnOneRow() throws IOException {
    Path rows = folder.resolve("rows.csv");
    wheel("compare wheel --chance 0 --sides 1 --change chance=100 -n 2 --rows " + rows).ok();

    assertThat(Files.readAllLines(rows).get(0))
        .startsWith("trial,group,before.win,before.pips,before.heads,before.heads.num,")
        .contains(",before.capped,after.group,after.win,");
    assertThat(Files.readAllLines(rows).subList(1, 3))
        .containsExactly(
            "0,odd,0,1,0,0,1,0,,odd,1,1,1,1,1,0,", "1,odd,0,1,0,0,1,0,,odd,1,1,1,1,1,0,");
  }

  @Test
  void aRowSaysWhatIsCappedAndJsonHoldsWhatATrialRecordedWithinGroups() throws IOException {
    Path rows = folder.resolve("rows.jsonl");
    JsonNode summary = run("sim story --cap 2 -n 1 --format json --rows " + rows).json();

    JsonNode row = lines(rows).get(0);
    String rival = summary.get("groups").fieldNames().next();
    assertThat(row.get("capped").asText()).contains("duels");
    assertThat(row.get(rival + "/duels").intValue())
        .isEqualTo(summary.get("groups").get(rival).at("/duels/value").intValue());
  }

  @Test
  void aNameThatLooksLikeAFormulaStaysText() throws IOException {
    wheel("sim wheel -n 50 --card =1+1 --rows " + folder.resolve("rows.csv")).ok();
    wheel("sim wheel -n 50 --card =1+1 --rows " + folder.resolve("rows.jsonl")).ok();

    assertThat(folder.resolve("rows.csv")).content().contains(",'=1+1,").doesNotContain(",=");
    assertThat(folder.resolve("rows.jsonl")).content().contains("\"group\":\"=1+1\"");
  }

  @Test
  void aFailedTrialLeavesTheRowsBeforeIt() throws IOException {
    Path rows = folder.resolve("rows.jsonl.gz");

    Cli run = wheel("sim wheel -n 900000 --fail-from 5000 --threads 6 --rows " + rows);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("the rows of trials 0 to 4999");
    assertThat(lines(rows)).hasSize(5_000);
  }

  @Test
  void aFullDiskStopsTheRun() throws IOException {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    Path rows = Files.createSymbolicLink(folder.resolve("rows.jsonl"), Path.of("/dev/full"));

    assertThat(wheel("sim wheel -n 1000000000000 --rows " + rows).refusal())
        .contains("rows.jsonl: cannot write it", "It holds no trial.");
    Files.delete(rows);
  }

  @Test
  void whatCannotWorkIsRefusedBeforeAnyFileIsTouched() throws IOException {
    Path rows = Files.writeString(folder.resolve("old.csv"), "kept");
    Path checkpoint = folder.resolve("checkpoint");
    String sim = "sim wheel --rows " + rows;

    assertThat(wheel(sim + " --master local").refusal()).contains("--rows cannot be used on Spark");
    assertThat(wheel(sim + " --checkpoint " + checkpoint).refusal()).contains("with --checkpoint");
    assertThat(wheel(sim + " --from " + rows).refusal()).contains("--rows and --from both name");
    assertThat(wheel(sim + " --report " + rows).refusal()).contains("--rows and --report both");
    assertThat(wheel(sim + " --events " + rows).refusal()).contains("must end in .jsonl");
    assertThat(wheel(sim + ".xlsx").refusal()).contains("must end in .csv");
    assertThat(rows).hasContent("kept");
    assertThat(checkpoint).doesNotExist();
  }

  @Test
  void aScenarioWithNoEventsSaysSo() {
    assertThat(wheel("sim wheel -n 5 --events " + folder.resolve("events.jsonl")).err())
        .contains("is empty: the trials reported no events");
  }

  private static String summary(JsonNode step, JsonNode event) {
    return "%s %s %s %s %s"
        .formatted(
            step.get("step"), step.get("atMillis"), step.get("seat"), step.get("action"), event);
  }

  /** The summary has ten significant digits. */
  private static void assertQuotient(JsonNode value, String numerator, String denominator) {
    assertThat(value.doubleValue())
        .isCloseTo(Double.parseDouble(numerator) / Double.parseDouble(denominator), within(1e-9));
  }

  private static List<JsonNode> lines(Path file) throws IOException {
    try (InputStream raw = Files.newInputStream(file)) {
      InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw;
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> Json.read(line, JsonNode.class))
          .toList();
    }
  }

  private static List<List<String>> query(String sql) throws SQLException {
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      statement.execute("set autoinstall_known_extensions = false; set threads = 1");
      try (ResultSet found = statement.executeQuery(sql)) {
        List<List<String>> rows = new ArrayList<>();
        int columns = found.getMetaData().getColumnCount();
        while (found.next()) {
          List<String> row = new ArrayList<>();
          for (int column = 1; column <= columns; column++) {
            row.add(found.getString(column));
          }
          rows.add(row);
        }
        return rows;
      }
    }
  }

  private static Cli wheel(String command) {
    return Wheel.cli(Splitter.on(' ').splitToList(command).toArray());
  }

  private static Cli run(String command) {
    return Cli.run(Splitter.on(' ').splitToList(command).toArray());
  }
}
