package dev.azar.data.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.InputFile;
import dev.azar.data.internal.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowsAndLimitsTest {
  record Item(String id, Optional<String> note, Optional<Integer> cost) {}

  private final List<String> warnings = new ArrayList<>();

  @Test
  void aRowThatIsPassedOverIsNamed() {
    assertThat(rows("a.csv", "id,note,cost\n,,coins\nrod,,1\nsum,,3\n# Total,,4"))
        .map(Item::id)
        .containsExactly("rod");
    assertThat(warnings)
        .containsExactlyInAnyOrder(
            "a.csv:2: the row \",,coins\" is read as units, not as an entry.",
            "a.csv:4: the row \"sum,,3\" is read as totals, not as an entry.");
  }

  /** The two offsets put the halves of an emoji on both sides of any parser's buffer. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"a.yaml|- id: %s", "a.yaml|-  id: %s", "a.json|[{\"id\": \"%s\"}]", "a.csv|id%n%s"})
  void anEmojiIsOneCharacter(String name, String form) {
    String fish = "🐟".repeat(10_000);

    assertThat(rows(name, form.formatted(fish))).map(Item::id).containsExactly(fish);
    assertThatThrownBy(() -> rows(name, form.formatted(fish + "🐟")))
        .hasMessageContaining("limit of 10000 characters");
  }

  @Test
  void aLineOfYamlAndARowHaveLimits() {
    assertThat(rows("a.yaml", "- id: a\n" + "#".repeat(100_000))).hasSize(1);
    assertThatThrownBy(() -> rows("a.yaml", "- id: a\n" + "#".repeat(100_001)))
        .hasMessage("a.yaml:2: the line is longer than the limit of 100000 characters.");
    assertThat(rows("a.csv", "id,note\na" + ",".repeat(19_999))).hasSize(1);
    assertThatThrownBy(() -> rows("a.csv", "id,note\na" + ",".repeat(20_000)))
        .hasMessage("a.csv:2: the row has more than the limit of 20000 cells.");
  }

  private List<Item> rows(String name, String text) {
    return Warnings.sentTo(
        warnings::add, () -> Documents.readRows(InputFile.ofText(name, text), Item.class));
  }
}
