package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullCheckpointTest {
  private final Experiment wheel = Wheel.prepared(1, Map.of());
  private final List<String> notes = new ArrayList<>();
  @TempDir Path folder;

  @Test
  void aCheckpointThatOutgrowsItsLimitWarnsAndKeepsWhatItHad() {
    // A cell takes 32 of the two million tokens that a stored file may have, and this has 70,200.
    Experiment wide =
        Listed.of(
            plan -> {
              List<Metric> rates =
                  IntStream.range(0, 200).mapToObj(i -> plan.rate("m" + i, "M")).toList();
              List<Group> groups =
                  IntStream.range(0, 350).mapToObj(i -> plan.group("g" + i)).toList();
              return (number, seed, out) -> {
                out.in(groups.get((int) number));
                rates.forEach(rate -> out.record(rate, true));
              };
            });
    try (Lab lab = open()) {
      lab.run(wheel, Budget.of(100), done -> {});
    }

    try (Lab lab = open()) {
      lab.run(wheel, Budget.of(100), done -> {});
      assertThat(lab.run(wide, Budget.of(350), done -> {}).groups()).hasSize(350);
    }

    assertThat(notes)
        .filteredOn(note -> note.startsWith("warning: "))
        .singleElement()
        .asString()
        .contains(file().toString(), "outgrown");
    try (Lab lab = open()) {
      lab.run(wheel, Budget.of(100), done -> {});
      assertThat(lab.resumedTrials()).isEqualTo(100);
    }
  }

  @Test
  void soDoesOneThatCanNoLongerBeWritten() throws IOException {
    try (Lab lab = open()) {
      Files.delete(file());
      Files.createDirectory(file());

      assertThat(lab.run(wheel, Budget.of(100), done -> {})).isEqualTo(wheel.run(100, 1));
    }

    assertThat(notes).singleElement().asString().contains("warning: ", "cannot write it");
  }

  private Lab open() {
    Lab lab = Lab.onThreads(1);
    lab.checkpoint(file(), Map.of(), notes::add);
    return lab;
  }

  private Path file() {
    return folder.resolve("checkpoint.json");
  }
}
