package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.pack.PackChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabTest {
  private final Experiment wheel = Wheel.prepared(1, Map.of());

  @Test
  void aStoppedRunHasEveryTrialUpToSomeNumberAndNoOther() {
    Lab lab = Lab.onThreads(7);
    AtomicLong done = new AtomicLong();

    Result stopped =
        lab.run(
            wheel,
            Budget.of(1_000_000_000),
            batch -> {
              if (done.addAndGet(batch) > 5_000) {
                lab.stop();
              }
            });

    assertThat(stopped.trials()).isBetween(5_001L, 100_000_000L);
    assertThat(stopped).isEqualTo(wheel.run(stopped.trials(), 1));
  }

  @Test
  void aRunThatWasStoppedAndResumedEndsWhereAnUnbrokenOneDoes(@TempDir Path folder) {
    Budget budget = Budget.of(1_000_000).until(result -> result.metric("win").margin() < 0.005);
    Result resumed;
    int sittings = 0;
    while (true) {
      try (Lab lab = Lab.onThreads(1)) {
        lab.checkpoint(folder.resolve("run.json"), wheel.identity(), note -> {});
        AtomicLong done = new AtomicLong();
        resumed =
            lab.run(
                wheel,
                budget,
                batch -> {
                  if (done.addAndGet(batch) > lab.resumedTrials() + 3_000) {
                    lab.stop();
                  }
                });
        sittings++;
        if (!lab.isStopped()) {
          break;
        }
      }
    }

    assertThat(sittings).isGreaterThan(3);
    assertThat(resumed).isEqualTo(Lab.onThreads(2).run(wheel, budget, done -> {}));
  }

  @Test
  void aRunLooksAtItsResultOnlyAtFixedCounts() {
    List<Long> looks = new ArrayList<>();

    Lab.onThreads(3)
        .run(wheel, Budget.of(500).until(result -> !looks.add(result.trials())), done -> {});

    assertThat(looks).containsExactly(200L, 250L, 312L, 390L, 487L);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void theEarliestFailureIsTheOneReported(int threads) {
    assertThatThrownBy(() -> Wheel.prepared(1, Map.of("fail-from", "4321")).run(100_000, threads))
        .isInstanceOf(TrialFailedException.class)
        .hasMessageContaining("trial 4321 failed")
        .hasMessageContaining("jams");
  }

  @Test
  void aParcelRunsTheSameTrialsWhenItsPackIsGone(@TempDir Path folder) throws IOException {
    Path pack =
        Files.writeString(
            folder.resolve("pack.yaml"),
            "{format: 1, game: purgatory, name: mine, extends: default, death: {steps: 1}}");
    Job job =
        new Job.Builder()
            .scenario("purgatory")
            .pack(PackChoice.of(folder.toString()).set("death.waryPercent=40"))
            .seed("x")
            .build();
    Experiment here = Experiment.prepare(job, warning -> {});
    byte[] archive = JobArchive.pack(List.of(here));
    Files.delete(pack);

    Experiment there = JobArchive.unpack(archive).get(0);

    assertThat(there.run(500, 1)).isEqualTo(here.run(500, 1));
  }
}
