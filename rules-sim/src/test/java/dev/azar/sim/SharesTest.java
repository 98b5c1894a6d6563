package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharesTest {
  @Test
  void theIntervalOfAShareStaysBetweenNoneAndAll() {
    // One fish a trial, and three trials: Student's margin alone is wider than the whole range.
    JsonNode common =
        Cli.run("sim", "fishing", "--casts", 1, "-n", 3, "--format", "json")
            .json()
            .at("/metrics/rarity.common");

    assertThat(List.of(common.get("low").doubleValue(), common.get("high").doubleValue()))
        .containsExactly(0.0, 1.0);
  }
}
