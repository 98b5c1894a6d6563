package dev.azar.data.duel;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.data.pack.Documents;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** The classic rivals and their weighted tables, as tables of a pack. */
final class ClassicRivals {
  /** Duel Master K, whose published deck table the game never uses. */
  private static final int COPIER = 39;

  /** Whose notes the figures in {@code personalities.csv} come from. */
  private static final String CREDIT =
      "krystalgamer/memories-decomp and Unchiga/Yu-Gi-Oh-Forbidden-Memories-Recompiled";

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
    Map<Integer, ClassicSource.Personality> known = consolePersonalities();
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
      int id = duelist.duelistId();
      ClassicSource.Personality row = given.containsKey(id) ? given.get(id) : known.get(id);
      if (row == null) {
        row = requireNonNull(known.get(COPIER));
        notes.add(
            ("Warning: the console has no rival " + id + ", so " + duelist.duelist())
                + (" got the personality of rival " + COPIER + ". Edit it in rivals.csv."));
      }
      OptionalInt home = row.restoresTerrainCard();
      table.add(
          id,
          duelist.duelist(),
          given.containsKey(id) ? row.window() : duelist.handSize(),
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
          id == COPIER);
    }
    long lacking =
        duelists.stream().filter(duelist -> !given.containsKey(duelist.duelistId())).count();
    if (lacking > 0) {
      notes.add(
          ("Filled in " + lacking + " personalities, for want of " + ClassicSource.PERSONALITIES)
              + (": the console's own, from " + CREDIT + "."));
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

  private static Map<Integer, ClassicSource.Personality> consolePersonalities() {
    return Maps.uniqueIndex(
        Documents.readRows(
            ClassicImporter.supplied("personalities.csv"), ClassicSource.Personality.class),
        ClassicSource.Personality::id);
  }
}
