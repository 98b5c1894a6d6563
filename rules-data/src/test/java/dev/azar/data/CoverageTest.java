package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CoverageTest {
  @Test
  void aMatchThatStopsAtItsStartReachesNoEndingAndALongerOneReachesMore() {
    LoadedGame game = LoadedGame.of("chess");
    Coverage coverage = game.newCoverage();
    assertThat(coverage.unreachedEvents()).isEqualTo(coverage.events().keySet().asList());

    assertThat(game.findCounterexample(Map.of(), Rng.of(1), 0, coverage)).isEmpty();
    List<String> missed = coverage.unreachedEvents();
    assertThat(missed).isNotEmpty().hasSizeLessThan(coverage.events().size());
    assertThat(coverage.summary()).endsWith("Never: " + String.join(", ", missed) + ".");

    assertThat(game.findCounterexample(Map.of(), Rng.of(1), 60, coverage)).isEmpty();
    assertThat(coverage.unreachedEvents()).isSubsetOf(missed).hasSizeLessThan(missed.size());
  }
}
