package dev.azar.data.duel;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.InputFile;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sideboards, and trunks, which the same reader reads. */
class DeckSectionsTest {
  private static final Catalog CATALOG = Packs.standard(new DuelPackType()).catalog();

  private final List<String> warnings = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sideboard:\n",
        "SIDEBOARD\n",
        "Side Deck (3 cards)\n",
        "!side\n",
        "#extra\n",
        "// Sideboard\n",
        "## Extra Deck\n",
        "[Maybeboard]\n",
        "**Side:**\n",
        "Maybe\nMonsters:\n",
        "SB: "
      })
  void anotherSectionIsNoPartOfTheDeckButIsOwned(String heading) {
    String side = heading + "3x 200\n";

    assertThat(deck(cards(40) + side)).hasSize(40).doesNotContain(200);
    assertThat(deck(side + "Main deck:\n" + cards(40))).hasSize(40).doesNotContain(200);
    assertThatThrownBy(() -> deck(cards(37) + side))
        .hasMessageContainingAll("has 37 cards, not 40", "are no part of it");
    assertThat(trunk(cards(37) + side)).hasSize(40).endsWith(200, 200, 200);
  }

  @Test
  void anOverlongLineOfATrunkIsRefusedBeforeAnyCardIsRead() {
    assertThatThrownBy(() -> trunk("no such card\n" + "1 ".repeat(1001)))
        .hasMessage("trunk.txt:2: the line is longer than the limit of 2000 characters.");
  }

  @Test
  void aTrunkMayHoldMoreCopiesThanADeckCanUse() {
    assertThat(trunk("250x 101\n2x 102\n101")).containsExactly(101, 101, 101, 102, 102);
    assertThat(trunk("id,count\n101,120\n102,0\n103,1")).containsExactly(101, 101, 101, 103);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aCountPastTheLimitNamesIt() {
    for (String line : List.of("1000x 101", "101 x1000", "12345x " + CATALOG.card(101).name())) {
      assertThatThrownBy(() -> trunk(line))
          .hasMessageContainingAll("trunk.txt:1:", "too large for a count, which is at most 999");
    }
  }

  @Test
  void aTitleAboveATrunkIsPassedOverWithAWarning() {
    assertThat(trunk("My collection, March\n\n101\n102")).containsExactly(101, 102);
    assertThat(warnings)
        .containsExactly(
            "trunk.txt:1: there is no card \"My collection, March\". The line is read as a title.");
    assertThatThrownBy(() -> trunk("101\nMy collection")).hasMessageContaining("trunk.txt:2:");
  }

  @Test
  void aTrunkThatCouldBeReadTwoWaysIsNotGuessedAt() {
    assertThatThrownBy(() -> trunk("101,7\n102,1")).hasMessageContaining("such as id,count");
    assertThatThrownBy(() -> trunk("Kiln Hatchlin\n" + cards(40)))
        .hasMessageContainingAll("trunk.txt:1: there is no card", "If that is a title");
    assertThat(trunk("id,have\n101,3")).containsExactly(101);
    assertThat(warnings).singleElement().asString().contains("each row is read as one card");
  }

  private static String cards(int count) {
    return IntStream.range(101, 101 + count).mapToObj(id -> id + "\n").collect(joining());
  }

  private static List<Integer> deck(String text) {
    return DeckFile.read(InputFile.ofText("deck.txt", text), CATALOG);
  }

  private List<Integer> trunk(String text) {
    return DeckFile.readTrunk(InputFile.ofText("trunk.txt", text), CATALOG, warnings::add);
  }
}
