package dev.azar.data.limbo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import dev.azar.data.Json;
import dev.azar.limbo.Filtered;
import dev.azar.limbo.TextFilter;
import dev.azar.limbo.TextRules;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The text filter under the embedded pack, on the worked cases. */
class EpitaphCasesTest {
  private static final TextFilter FILTER = TestServer.RULES.filter();

  private static String outcome(Filtered filtered) {
    return filtered instanceof Filtered.Rejected rejected
        ? rejected.code()
        : filtered.orThrow().text();
  }

  @Test
  void everyWorkedCaseComesOutAsListed() throws IOException {
    JsonNode file =
        Json.read(
            Resources.toString(Resources.getResource("limbo/epitaphs.json"), UTF_8),
            JsonNode.class);
    TextFilter filter =
        new TextFilter(
            new TextRules.Builder()
                .from(TestServer.PACK.text())
                .endings(file.at("/pack/endings").valueStream().map(JsonNode::asText).toList())
                .blacklist(file.at("/pack/blacklist").valueStream().map(JsonNode::asText).toList())
                .build());

    assertThat(file.get("cases")).hasSize(20);
    for (JsonNode one : file.get("cases")) {
      String input = one.get("input").asText();
      assertThat(
              outcome(
                  one.get("kind").asText().equals("name")
                      ? filter.name(input)
                      : filter.epitaph(input)))
          .as(one.get("about").asText())
          .isEqualTo(
              one.has("refused")
                  ? "limbo." + one.get("refused").asText()
                  : one.get("output").asText());
    }
  }

  @Test
  void aCleanTextIsStoredAsItsText() {
    assertThat(Json.write(FILTER.name(" Ana  Luz ").orThrow())).isEqualTo("\"Ana Luz\"");
  }

  @Test
  void theEmbeddedBlacklistHasWordsWithAndWithoutAnEnye() {
    assertThat(TestServer.PACK.text().blacklist()).contains("culo", "coño");
  }
}
