package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.NoOptions;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  /** A scenario with no analysis of its own, which states one of its two metrics. */
  private static final class Die implements Scenario<NoPack, NoOptions> {
    @Override
    public String name() {
      return "die";
    }

    @Override
    public String summary() {
      return "A roll.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<NoOptions> options() {
      return NoOptions.class;
    }

    @Override
    public Trial prepare(NoPack pack, NoOptions options, Plan plan) {
      Metric six = plan.rate("six", "A six");
      Metric pips = plan.mean("pips", "Pips");
      plan.exact(pips, 3.5);
      return (number, seed, out) -> {
        int roll = seed.draws().between(1, 6);
        out.record(six, roll == 6);
        out.record(pips, roll);
      };
    }
  }

  @Test
  void theValuesThatAScenarioStatesAreItsAnalysis() {
    assertThat(Analysis.of(new Die(), new NoPack(), new NoOptions(), warning -> {}).figures())
        .containsExactly(new Analysis.Figure("pips", "Pips", 3.5));
  }
}
