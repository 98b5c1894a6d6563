package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
    assertThat(Names.nearest("stpes", List.of("starts", "steps", "waryPercent"))).contains("steps");
    assertThat(Names.nearest("wary", List.of("warning", "weary", "war"))).contains("weary");
    assertThat(Names.didYouMean("x", List.of())).isEmpty();
  }

  @Test
  void faultsAreAllListedWithTheirPaths() {
    Faults faults =
        new Faults()
            .range("low", 0, 1, 3)
            .range("least", 1, 1, 3)
            .range("most", 3, 1, 3)
            .check(false, "name", "is %s.", "odd");

    assertThatThrownBy(faults::throwIfAny)
        .hasMessage("low: must be from 1 to 3, but is 0.\nname: is odd.");
  }
}
