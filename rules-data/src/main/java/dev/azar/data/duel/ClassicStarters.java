package dev.azar.data.duel;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Range;
import dev.azar.duel.Card;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.function.Predicate;

/** The classic starter tables: as given, or built to resemble them. */
final class ClassicStarters {
  private static final int TOTAL = 2048;

  private ClassicStarters() {}

  static List<ClassicSource.StarterPool> of(
      ClassicSource source, ClassicCards cards, List<String> notes) {
    if (source.has(ClassicSource.STARTERS)) {
      return source
          .byId(
              ClassicSource.STARTERS,
              ClassicSource.StarterPool.class,
              ClassicSource.StarterPool::pool)
          .values()
          .asList();
    }
    notes.add(
        ("Filled in the starter tables, for want of " + ClassicSource.STARTERS)
            + ": four bands of ATK + DEF, then cards 336 and 337, the terrains, and the equips.");
    return List.of(
        even(1, 16, cards, band(cards, 0, 1099)),
        even(2, 16, cards, band(cards, 1100, 1599)),
        even(3, 4, cards, band(cards, 1600, 2099)),
        even(4, 1, cards, band(cards, 2100, 2450)),
        even(5, 1, cards, card -> card.cardId() == 336 || card.cardId() == 337),
        even(6, 1, cards, card -> !cards.extra(card.cardId()).terrain().isEmpty()),
        even(7, 1, cards, card -> card.isA("equip")));
  }

  static WrittenTable table(List<ClassicSource.StarterPool> pools, ClassicCards cards) {
    WrittenTable table = new WrittenTable("table,card,weight");
    for (ClassicSource.StarterPool pool : pools) {
      pool.weights()
          .forEach(
              (card, weight) ->
                  table.add(pool.pool(), cards.name(card, ClassicSource.STARTERS), weight));
    }
    return table;
  }

  /** The Exodia pieces are weak enough for the first band, but no starter deck holds one. */
  private static Predicate<ClassicSource.CardRow> band(ClassicCards cards, int least, int most) {
    return card ->
        ClassicCards.isMonster(card)
            && !cards.extra(card.cardId()).marks().equals(Names.of(Card.Mark.PIECE))
            && Range.closed(least, most).contains(card.attack() + card.defense());
  }

  /** Weights as even as whole numbers allow. */
  private static ClassicSource.StarterPool even(
      int number, int draws, ClassicCards cards, Predicate<ClassicSource.CardRow> member) {
    List<ClassicSource.CardRow> members = cards.all().stream().filter(member).toList();
    ImmutableSortedMap.Builder<Integer, Integer> weights = ImmutableSortedMap.naturalOrder();
    for (int i = 0; i < members.size(); i++) {
      weights.put(
          members.get(i).cardId(), TOTAL / members.size() + (i < TOTAL % members.size() ? 1 : 0));
    }
    return new ClassicSource.StarterPool(number, draws, weights.buildOrThrow());
  }
}
