package dev.azar.duel;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import dev.azar.kernel.Faults;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What cards make together: fusions, equips and rituals, as flat tables by card number. */
final class Recipes {
  /** Two cards that neither fuse nor fit. */
  static final int NOTHING = 0;

  /** Two cards that do not fuse, of which one is an equip that fits the other. */
  static final int FIT = Character.MAX_VALUE;

  final Joins joins;

  private final CardFacts facts;
  private final int bound;
  private final BitSet fits = new BitSet();
  private final @Nullable NumberedRitual[] rituals;

  /** A ritual's recipe in card numbers. */
  record NumberedRitual(ImmutableIntArray materials, int result) {}

  Recipes(DuelPack pack, CardFacts facts, Faults faults) {
    this.facts = facts;
    this.bound = facts.bound;
    this.rituals = new NumberedRitual[bound];
    char[] table = new char[bound * bound];
    addRules(pack.fusionRules(), table, faults);
    addListed(pack.fusions(), table, faults);
    for (int i = 0; i < pack.equips().size(); i++) {
      addFits(pack.equips().get(i), table, "equips[" + i + "]", faults);
    }
    this.joins = new Joins(table, bound);
    addRituals(pack, faults);
  }

  /** The card that two cards fuse into, or {@link #FIT}, or {@link #NOTHING}. */
  int join(int one, int other) {
    return joins.of(one, other);
  }

  boolean fits(int equip, int monster) {
    return fits.get(equip * bound + monster);
  }

  NumberedRitual ritual(int card) {
    return requireNonNull(rituals[card]);
  }

  private int get(char[] table, int one, int other) {
    return table[one * bound + other];
  }

  private void set(char[] table, int one, int other, int join) {
    table[one * bound + other] = (char) join;
    table[other * bound + one] = (char) join;
  }

  private void addRules(List<FusionRule> rules, char[] table, Faults faults) {
    record ExpandedRule(List<Card> first, List<Card> second, int below, int result) {}
    List<ExpandedRule> resolved = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      FusionRule rule = rules.get(i);
      String path = "fusionRules[" + i + "]";
      int result = facts.resolve(rule.result(), CardKind.MONSTER, path + ".result", faults);
      resolved.add(
          new ExpandedRule(
              facts.monstersOf(rule.first(), path + ".first", faults),
              facts.monstersOf(rule.second(), path + ".second", faults),
              rule.below().orElse(facts.attack(result)),
              result));
    }
    resolved.sort(Comparator.comparingInt(ExpandedRule::below));
    for (ExpandedRule rule : resolved) {
      for (Card one : rule.first()) {
        for (Card other : rule.second()) {
          if (Math.max(one.attack(), other.attack()) < rule.below()
              && get(table, one.id(), other.id()) == NOTHING) {
            set(table, one.id(), other.id(), rule.result());
          }
        }
      }
    }
  }

  private void addListed(List<Fusion> fusions, char[] table, Faults faults) {
    BitSet listed = new BitSet();
    UniqueKeys<Integer> pairs = new UniqueKeys<>();
    for (int i = 0; i < fusions.size(); i++) {
      Fusion fusion = fusions.get(i);
      String path = "fusions[" + i + "]";
      int one = facts.resolve(fusion.first(), path + ".first", faults);
      int other = facts.resolve(fusion.second(), path + ".second", faults);
      int result =
          fusion
              .result()
              .map(text -> facts.resolve(text, path + ".result", faults))
              .orElse(NOTHING);
      if (one != 0 && other != 0) {
        int pair = Math.min(one, other) * bound + Math.max(one, other);
        // A table may list a pair in both orders, so only another result is a fault.
        if (!listed.get(pair) || get(table, one, other) != result) {
          pairs.claim(
              pair, path, faults, "%s and %s have two results", fusion.first(), fusion.second());
        }
        listed.set(pair);
        set(table, one, other, result);
      }
    }
  }

  private void addFits(EquipFit row, char[] table, String path, Faults faults) {
    int equip = facts.resolve(row.equip(), CardKind.EQUIP, path + ".equip", faults);
    BitSet monsters = new BitSet();
    for (String group : row.groups()) {
      facts.monstersOf(group, path + ".groups", faults).forEach(card -> monsters.set(card.id()));
    }
    row.cards()
        .forEach(
            text -> monsters.set(facts.resolve(text, CardKind.MONSTER, path + ".cards", faults)));
    row.except()
        .forEach(
            text ->
                monsters.clear(facts.resolve(text, CardKind.MONSTER, path + ".except", faults)));
    for (int monster : monsters.stream().toArray()) {
      fits.set(equip * bound + monster);
      if (get(table, equip, monster) == NOTHING) {
        set(table, equip, monster, FIT);
      }
    }
  }

  private void addRituals(DuelPack pack, Faults faults) {
    UniqueKeys<Integer> written = new UniqueKeys<>();
    for (int i = 0; i < pack.rituals().size(); i++) {
      RitualRecipe recipe = pack.rituals().get(i);
      String path = "rituals[" + i + "]";
      int card = facts.resolve(recipe.ritual(), CardKind.RITUAL, path + ".ritual", faults);
      if (card != 0) {
        written.claim(card, path, faults, "%s has two recipes", recipe.ritual());
      }
      rituals[card] =
          new NumberedRitual(
              ImmutableIntArray.copyOf(
                  recipe.materials().stream()
                      .mapToInt(
                          text ->
                              facts.resolve(text, CardKind.MONSTER, path + ".materials", faults))),
              facts.resolve(recipe.result(), CardKind.MONSTER, path + ".result", faults));
    }
    for (int i = 0; i < pack.cards().size(); i++) {
      Card card = pack.cards().get(i);
      faults.check(
          card.kind() != CardKind.RITUAL || rituals[card.id()] != null,
          "cards[" + i + "]",
          "the ritual %s has no recipe. Add a row to the rituals.",
          card.name());
    }
  }
}
