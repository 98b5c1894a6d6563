package dev.azar.data.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.LoadedGame;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Card;
import dev.azar.duel.CardEffect;
import dev.azar.duel.CardKind;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rival;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the embedded tables promise, apart from their balance. */
class EmbeddedCardsTest {
  private static final DuelPack PACK = Packs.standard(new DuelPackType());
  private static final Catalog CATALOG = PACK.catalog();

  @Test
  void eachOfTheTwentyTypesHasMonstersFromWeakToStrong() {
    assertThat(PACK.cards()).hasSizeGreaterThanOrEqualTo(300);
    assertThat(PACK.types()).hasSize(20);
    for (String type : PACK.types()) {
      assertThat(PACK.cards())
          .as(type)
          .filteredOn(card -> card.type().equals(Optional.of(type)))
          .hasSizeGreaterThanOrEqualTo(14)
          .anyMatch(card -> card.attack() < 500)
          .anyMatch(card -> card.attack() > 2500)
          .anyMatch(card -> card.marks().contains(Card.Mark.WALL));
    }
  }

  @Test
  void everyKindOfEffectIsOnSomeCard() {
    List<Class<?>> used = new ArrayList<>();
    PACK.cards().forEach(card -> card.effect().ifPresent(effect -> used.add(effect.getClass())));

    assertThat(used).contains(CardEffect.class.getPermittedSubclasses());
  }

  @Test
  void fivePiecesWinTogether() {
    assertThat(PACK.cards()).filteredOn(card -> card.marks().contains(Card.Mark.PIECE)).hasSize(5);
  }

  @Test
  void everyCardHasItsOwnNameLineAndPasswordAndAPrice() {
    assertThat(PACK.cards())
        .extracting(Card::name)
        .doesNotHaveDuplicates()
        .noneMatch(name -> name.matches(".*[0-9].*"));
    assertThat(PACK.cards()).extracting(card -> card.text().orElseThrow()).doesNotHaveDuplicates();
    for (Card card : PACK.cards()) {
      assertThat(CATALOG.findByPassword(card.password().orElseThrow())).contains(card);
      assertThat(card.cost()).as(card.name()).isPositive();
    }
  }

  @Test
  void noPasswordStartsWithAZeroThatASpreadsheetWouldDrop() {
    assertThat(PACK.cards()).allMatch(card -> card.password().orElseThrow().matches("[1-9]\\d{7}"));
  }

  @Test
  void everyCardDropsFromSomeRival() {
    Set<Integer> dropped = new TreeSet<>();
    for (Rival rival : CATALOG.rivals()) {
      for (DropTable table : DropTable.values()) {
        dropped.addAll(CATALOG.drops(rival.id(), table).weights().keySet());
      }
    }

    assertThat(PACK.cards()).filteredOn(card -> !dropped.contains(card.id())).isEmpty();
  }

  @Test
  void aRuleFusesTwoTypesIntoTheNextStepUp() {
    assertThat(fusion("Ceiling Gecko", "Brazier Newt")).contains("Copperscale Drake");
    assertThat(fusion("Horned Dune Viper", "Brazier Newt")).contains("Minaret Coiler");
    assertThat(fusion("Tortoise Who Bears the Map", "Brazier Newt")).isEmpty();
  }

  @Test
  void aListedFusionReplacesOrForbidsWhatTheRuleGives() {
    assertThat(fusion("Fountain Minnow", "Paper Kite Wyrm")).contains("Oarfish Prophet");
    assertThat(fusion("Wishing Carp", "Paper Kite Wyrm")).contains("Minaret Coiler");
    assertThat(fusion("Well Bucket Frog", "Amber Spark")).contains("Dry Storm Drummer");
    assertThat(fusion("Puddle Wisp", "Amber Spark")).isEmpty();
  }

  @Test
  void aFusedMonsterHasMoreAttackThanEitherMaterial() {
    for (Card one : PACK.cards()) {
      for (Card other : PACK.cards()) {
        Optional<Card> fused = CATALOG.fusion(one.id(), other.id());
        if (fused.isPresent() && fused.get().kind() == CardKind.MONSTER) {
          assertThat(fused.get().attack())
              .as("%s + %s", one.name(), other.name())
              .isGreaterThan(Math.max(one.attack(), other.attack()));
        }
      }
    }
  }

  @Test
  void ofThirtyNineRivalsOnlyTheLastCopiesThePlayersDeck() {
    assertThat(CATALOG.rivals()).hasSize(39);
    assertThat(CATALOG.rivals())
        .filteredOn(Rival::copiesDeck)
        .extracting(Rival::id)
        .containsExactly(39);
  }

  @Test
  void aShrinesMagesPlayMostlyWhatItsTerrainHelpsAndItsHighMageRestoresIt() {
    List<String> shrines = List.of("sea", "forest", "mountain", "wasteland", "meadow");
    for (int i = 0; i < shrines.size(); i++) {
      String shrine = shrines.get(i);
      int gate = 21 + 2 * i;

      assertThat(weightHelpedBy(shrine, gate)).as(shrine).isGreaterThan(1024);
      assertThat(weightHelpedBy(shrine, gate + 1)).as(shrine).isGreaterThan(1024);
      assertThat(CATALOG.card(CATALOG.rival(gate + 1).homeCard().orElseThrow()).effect())
          .contains(new CardEffect.ChangeTerrain(shrine));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "15", "22", "38", "39"})
  void theLawsHoldAgainstRivalsOfEveryPrivilege(String rival) {
    assertThat(LoadedGame.of("duel").checkLaws(Map.of("rival", rival), Rng.ofText(rival), 80))
        .isEmpty();
  }

  private static int weightHelpedBy(String shrine, int rival) {
    List<String> helped =
        PACK.terrains().stream()
            .filter(terrain -> terrain.name().equals(shrine))
            .flatMap(terrain -> terrain.helps().stream())
            .toList();
    return CATALOG.deckTable(rival).orElseThrow().weights().entrySet().stream()
        .filter(row -> CATALOG.card(row.getKey()).type().filter(helped::contains).isPresent())
        .mapToInt(Map.Entry::getValue)
        .sum();
  }

  private static Optional<String> fusion(String one, String other) {
    return CATALOG.fusion(CATALOG.card(one).id(), CATALOG.card(other).id()).map(Card::name);
  }
}
