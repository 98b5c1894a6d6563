package dev.azar.sim.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.Recording;
import dev.azar.data.ReplayFile;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.WorldReplay;
import dev.azar.sim.cli.Terminal;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayExporterTest {
  private static final PackRef PACK = new PackRef("default", "1", "0", ImmutableList.of());
  private static final RulesId RULES = new RulesId("endless", 1);

  @Test
  void aReplayPastTheLimitIsPassedOverWithAWarning(@TempDir Path folder) {
    List<Recording> replays = List.of(match(200_001), run(200_001), match(1));
    StringWriter err = new StringWriter();

    ReplayExporter.write(
        trial -> Optional.of(replays.get((int) trial)),
        ImmutableMap.of("match", 0L, "run", 1L, "short", 2L),
        folder,
        new Terminal(new StringReader(""), new StringWriter(), err));

    assertThat(folder.toFile().list()).containsExactly("short.json");
    assertThat(err.toString())
        .contains(
            "match.json is not written: this replay has 200001 steps",
            "run.json is not written: this replay has 200001 steps",
            "Kept 1 replay");
  }

  private static Recording match(int steps) {
    var entries = Collections.nCopies(steps, new Replay.Entry(Seat.FIRST, "wait", "0"));
    return new ReplayFile(PACK, new Replay(RULES, "{}", Rng.of(1), ImmutableList.copyOf(entries)));
  }

  private static Recording run(int steps) {
    var entries = Collections.nCopies(steps, new WorldReplay.Entry(0, "{}", "0"));
    return new WorldReplayFile(
        PACK, new WorldReplay(RULES, "{}", Rng.of(1), ImmutableList.copyOf(entries)));
  }
}
