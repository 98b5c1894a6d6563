package dev.azar.sim;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.sim.duel.DeckQuestion;
import dev.azar.sim.duel.DeckStudy;
import dev.azar.sim.study.TrialRunner;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeckArchiveTest {
  @Test
  void everyRunOfADeckSearchGivesTheSameFromTheArchiveThatSparkIsSent() {
    String cards = IntStream.range(101, 150).mapToObj(Integer::toString).collect(joining("\n"));
    DeckQuestion question =
        new DeckQuestion.Builder()
            .trunk(InputFile.ofText("trunk.txt", cards))
            .rivals("21..22")
            .terrain("story")
            .budget(2_000)
            .build();
    DeckStudy study = DeckStudy.of(question, warning -> {});
    try (Lab lab = Lab.onThreads(2)) {
      TrialRunner elsewhere =
          new TrialRunner() {
            @Override
            public Result run(String task, Experiment experiment, Budget budget) {
              Experiment sent = JobArchive.unpack(JobArchive.pack(List.of(experiment))).get(0);
              return lab.run(sent, budget, done -> {});
            }

            @Override
            public boolean isStopped() {
              return false;
            }
          };

      assertThat(study.run(elsewhere)).isEqualTo(study.run(TrialRunner.on(Lab.onThreads(1))));
    }
  }
}
