package dev.azar.data.duel;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.pack.Packs;
import dev.azar.duel.CardEffect;
import dev.azar.duel.Catalog;
import dev.azar.duel.Rival;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The classic rivals and their weighted tables, as tables of a pack. */
final class ClassicRivals {
  /** Duel Master K, whose published deck table the game never uses. */
  private static final int COPIER = 39;

  private static final String DROPS = "droppool.json";

  private final ClassicSource source;
  private final ClassicCards cards;

  ClassicRivals(ClassicSource source, ClassicCards cards) {
    this.source = source;
    this.cards = cards;
  }

  WrittenTable table(List<String> notes) {
    Map<Integer, ClassicSource.Personality> given =
        source.has(ClassicSource.PERSONALITIES)
            ? source.byId(
                ClassicSource.PERSONALITIES,
                ClassicSource.Personality.class,
                ClassicSource.Personality::id)
            : ImmutableMap.of();
    Supplier<Catalog> embedded =
        Suppliers.memoize(() -> Packs.standard(new DuelPackType()).catalog());
    List<ClassicSource.DuelistRow> duelists =
        source
            .byId(
                "duelistinfo.json",
                ClassicSource.DuelistRow.class,
                ClassicSource.DuelistRow::duelistId)
            .values()
            .asList();
    WrittenTable table =
        new WrittenTable(
            "id,name,window,lowLp,lowDeck,comboDepth,improveDepth,spellPercent,blindAttackPercent,seesFaceDown,homeCard,planOddsDominant,planOddsOtherwise,copiesDeck");
    for (ClassicSource.DuelistRow duelist : duelists) {
      ClassicSource.Personality row =
          Optional.ofNullable(given.get(duelist.duelistId()))
              .orElseGet(() -> borrowed(duelist, embedded.get()));
      OptionalInt home = row.restoresTerrainCard();
      table.add(
          duelist.duelistId(),
          duelist.duelist(),
          row.window(),
          row.lowLp(),
          row.lowDeck(),
          row.comboDepth(),
          row.improveDepth(),
          row.spellPercent(),
          row.blindAttackPercent(),
          row.seesFaceDown(),
          home.isPresent() ? cards.name(home.getAsInt(), ClassicSource.PERSONALITIES) : "",
          row.planOddsDominant(),
          row.planOddsOtherwise(),
          duelist.duelistId() == COPIER);
    }
    long lacking =
        duelists.stream().filter(duelist -> !given.containsKey(duelist.duelistId())).count();
    if (lacking > 0) {
      notes.add(
          ("Filled in " + lacking + " personalities, for want of " + ClassicSource.PERSONALITIES)
              + ": the embedded pack's rows, each with handSize as its window.");
    }
    return table;
  }

  WrittenTable pools() {
    Map<Integer, Map<Integer, int[]>> weights = new TreeMap<>();
    for (ClassicSource.DropRow row : source.rows(DROPS, ClassicSource.DropRow.class)) {
      if (row.duelist() != COPIER || row.poolType() != ClassicSource.Pool.DECK) {
        int[] own =
            weights
                .computeIfAbsent(row.duelist(), rival -> new TreeMap<>())
                .computeIfAbsent(row.cardId(), card -> new int[ClassicSource.Pool.values().length]);
        own[row.poolType().ordinal()] += row.cardProbability();
      }
    }
    WrittenTable table = new WrittenTable("rival,card,deck,pow,bcd,tec");
    weights.forEach(
        (rival, rows) ->
            rows.forEach(
                (card, own) ->
                    table.add(rival, cards.name(card, DROPS), own[0], own[1], own[2], own[3])));
    return table;
  }

  /** The embedded rival of the same number, or the last if there is none. */
  private ClassicSource.Personality borrowed(ClassicSource.DuelistRow duelist, Catalog embedded) {
    Rival like =
        embedded.findRival(duelist.duelistId()).orElseGet(() -> embedded.rivals().reverse().get(0));
    OptionalInt home =
        like.homeCard()
            .flatMap(card -> embedded.card(card).effect())
            .map(
                effect ->
                    cards.terrainCard(
                        embedded.terrain(((CardEffect.ChangeTerrain) effect).terrain())))
            .orElse(OptionalInt.empty());
    return new ClassicSource.Personality(
        duelist.duelistId(),
        duelist.handSize(),
        like.lowLp(),
        like.lowDeck(),
        like.comboDepth(),
        like.improveDepth(),
        like.spellPercent(),
        like.blindAttackPercent(),
        like.seesFaceDown(),
        home,
        like.planOddsDominant(),
        like.planOddsOtherwise());
  }
}
