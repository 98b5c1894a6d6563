package dev.azar.data.story;

import static dev.azar.data.story.Walker.CATALOG;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.azar.duel.Card;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rank;
import dev.azar.story.CardCollection;
import dev.azar.story.Encounter;
import dev.azar.story.Reward;
import dev.azar.story.Rivalry;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryPack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

class CardShopTest {
  private static final List<Integer> DECK = Walker.strongDeck(CATALOG);

  @Test
  void duelMasterKIsAlwaysInFreeDuelAndNobodyElseAtFirst() {
    Walker prince = Walker.newGame().go("leave", "shop");

    assertThat(prince.freeDuel()).containsExactly(39);
    assertThat(CATALOG.rival(39).copiesDeck()).isTrue();
    assertThat(prince.refusal("free 1")).isEqualTo("story.locked-rival");
    assertThat(prince.refusal("free 40")).isEqualTo("story.no-such-rival");
    assertThat(prince.go("leave").refusal("free 39")).isEqualTo("story.no-shop");
  }

  @Test
  void winsAndTheScriptedLossUnlockRivalsWhoAreListedByIdWithTheirRecords() {
    Walker yugi = Walker.newGame().toTheTournament().go("leave").lose().win("retry");

    assertThat(yugi.place().freeDuel())
        .extracting(rival -> rival.rival() + ": " + rival.wins() + "-" + rival.losses())
        .containsExactly("7: 1-0", "8: 0-1", "9: 1-1", "39: 0-0");
    assertThat(yugi.progress().against(8).defeated()).isFalse();
    assertThat(yugi.progress().against(9).defeated()).isTrue();
  }

  @Test
  void aFreeDuelHasNoTerrainAndLosingItIsNoGameOver() {
    Walker yugi = Walker.newGame().toTheTournament().copy().act("free 8", "forfeit").win("free 8");

    assertThat(yugi.events(StoryEvent.DuelBegan.class))
        .extracting(StoryEvent.DuelBegan::encounter)
        .containsOnly(new Encounter(8, 0, false));
    assertThat(yugi.scene()).isEqualTo("shop-1");
    assertThat(yugi.progress().against(8)).isEqualTo(new Rivalry(true, 1, 2));
  }

  @Test
  void aWinPaysItsRanksStarchipsAndACardFromThatRanksTable() {
    Walker prince = Walker.newGame().go("leave", "palace").win();
    Reward reward = prince.events(StoryEvent.DuelWon.class).get(0).reward();
    Rank rank = Maps.uniqueIndex(Walker.PACK.duel().ranks(), Rank::name).get(reward.rank());

    assertThat(prince.progress().cards().starchips()).isEqualTo(requireNonNull(rank).starchips());
    assertThat(prince.progress().cards().trunk()).containsExactly(Map.entry(reward.card(), 1));
    assertThat(CATALOG.drops(1, rank.table()).weight(reward.card())).isPositive();
  }

  @Test
  void theShopSellsEachCardOnceByItsPassword() {
    Card card = CATALOG.card(4);
    String buy = "buy " + card.password().orElseThrow();
    Walker prince = atTheShop(Map.of(), 2 * card.cost());

    assertThat(atTheShop(Map.of(), card.cost() - 1).refusal(buy))
        .isEqualTo("story.too-few-starchips");
    assertThat(prince.copy().go("leave").refusal(buy)).isEqualTo("story.no-shop");
    assertThat(prince.refusal("buy 1")).isEqualTo("story.no-such-password");
    assertThat(prince.act(buy).progress().cards().trunk()).containsExactly(Map.entry(4, 1));
    assertThat(prince.progress().cards().starchips()).isEqualTo(card.cost());
    assertThat(prince.refusal(buy)).isEqualTo("story.already-bought");
  }

  @Test
  void aDeckIsBuiltFromTheTrunkAndMustBeFullToLeave() {
    int out = DECK.get(0);
    Walker prince = atTheShop(Map.of(1, 1), 0).act("deck");

    assertThat(prince.refusal("add 1")).isEqualTo("story.deck-full");
    assertThat(prince.refusal("remove 1")).isEqualTo("story.not-in-deck");
    assertThat(prince.act("remove " + out).refusal("done")).isEqualTo("story.deck-short");
    assertThat(prince.refusal("save")).isEqualTo("story.building");
    assertThat(prince.refusal("add 2")).isEqualTo("story.not-in-trunk");
    CardCollection built = prince.act("add " + CATALOG.card(1).name(), "done").progress().cards();
    assertThat(built.deck()).hasSize(40).containsOnlyOnce(1);
    assertThat(built.trunk()).containsExactly(Map.entry(out, 1));
  }

  @Test
  void aDeckHoldsThreeOfACardAndOneOfAPiece() {
    int piece =
        CATALOG.cards().stream()
            .filter(card -> card.marks().contains(Card.Mark.PIECE))
            .findFirst()
            .orElseThrow()
            .id();
    Walker prince = atTheShop(Map.of(1, 4, piece, 2), 0).act("deck");
    DECK.subList(0, 6).forEach(card -> prince.act("remove " + card));

    assertThat(prince.act("add 1", "add 1", "add 1").refusal("add 1"))
        .isEqualTo("story.too-many-copies");
    assertThat(prince.act("add " + piece).refusal("add " + piece))
        .isEqualTo("story.too-many-copies");
  }

  @Test
  void aRivalDealsAndAnswersAlikeInTheStoryAndInFreeDuelWhateverTheRecord() {
    Walker story = Walker.newGame().go("leave", "palace").owning(CardCollection.of(DECK));
    Walker free =
        Walker.newGame()
            .go("leave", "palace")
            .win()
            .go("palace")
            .win()
            .go("shop")
            .owning(CardCollection.of(DECK));

    assertThat(free.act("free 1").playOut("greedy").events(StoryEvent.InDuel.class))
        .isNotEmpty()
        .isEqualTo(story.act("duel").playOut("greedy").events(StoryEvent.InDuel.class));
  }

  @Test
  void aShopOffersWhatThePlayerCanJustAffordAndHasNotBought() {
    Card card = CATALOG.card(4);
    String buy = "buy " + card.password().orElseThrow();
    Walker rich = atTheShop(Map.of(), 2 * card.cost()).act("buy " + card.name());

    assertThat(atTheShop(Map.of(), 0).legal())
        .containsExactly("go leave", "deck", "save", "free 39");
    assertThat(atTheShop(Map.of(), card.cost() - 1).legal()).doesNotContain(buy);
    assertThat(atTheShop(Map.of(), card.cost()).legal()).contains(buy);
    assertThat(atTheShop(Map.of(), card.cost()).act(buy).progress().cards().starchips()).isZero();
    assertThat(rich.legal()).doesNotContain(buy);
    assertThat(rich.events(StoryEvent.Bought.class))
        .containsExactly(new StoryEvent.Bought(4, card.cost()));
  }

  @Test
  void aFullDeckCanBeClosedAndAShortOneTakesWhatItHasRoomFor() {
    int third = DECK.get(0);
    int out = DECK.get(3);
    Walker prince = atTheShop(Map.of(1, 1, third, 1), 0).act("deck");

    assertThat(prince.legal()).contains("done", "remove " + out).doesNotContain("add 1");
    assertThat(prince.act("remove " + out).legal())
        .contains("add 1", "add " + out)
        .doesNotContain("done", "add " + third);
    assertThat(prince.act("add 1").events(StoryEvent.class))
        .containsExactly(new StoryEvent.Removed(out), new StoryEvent.Added(1));
  }

  @Test
  void aCardWithNoPasswordIsNotForSale() {
    Card sold = CATALOG.card(1);
    List<Card> cards = new ArrayList<>(CATALOG.cards());
    cards.set(
        0,
        new Card(
            1,
            sold.name(),
            sold.type(),
            300,
            300,
            sold.stars(),
            sold.tags(),
            sold.marks(),
            Optional.empty(),
            Optional.empty(),
            0,
            sold.text()));
    StoryPack pack =
        new StoryPack.Builder()
            .from(Walker.PACK)
            .duel(new DuelPack.Builder().from(Walker.PACK.duel()).cards(cards).build())
            .build();

    assertThat(Walker.newGame(pack).go("leave", "shop").legal())
        .containsExactly("go leave", "deck", "save", "free 39");
  }

  private static Walker atTheShop(Map<Integer, Integer> trunk, int starchips) {
    return Walker.newGame()
        .go("leave", "shop")
        .owning(
            new CardCollection(
                ImmutableList.copyOf(DECK), TreePMap.from(trunk), starchips, TreePSet.empty()));
  }
}
