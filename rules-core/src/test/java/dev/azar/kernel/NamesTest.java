package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void storedNamesAreLowerCaseWithHyphens() {
    assertThat(Names.of(InvalidValueException.class)).isEqualTo("invalid-value-exception");
    assertThat(Names.of(java.time.temporal.ChronoUnit.HALF_DAYS)).isEqualTo("half-days");
    assertThat(Names.hyphenated("maxHPLeft")).isEqualTo("max-hp-left");
  }

  @Test
  void caseAccentsAndPunctuationAreFoldedAway() {
    assertThat(Names.folded(" Dragón-Rey ")).isEqualTo("dragonrey");
  }

  @Test
  void theNearestNameIsTheOneFewestEditsAway() {
    assertThat(Names.didYouMean("stpes", List.of("starts", "steps", "waryPercent")))
        .isEqualTo(" Did you mean \"steps\"?");
    assertThat(Names.didYouMean("wary", List.of("warning", "weary", "war"))).contains("weary");
    assertThat(Names.didYouMean("x", List.of())).isEmpty();
  }
}
