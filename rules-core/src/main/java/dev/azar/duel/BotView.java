package dev.azar.duel;

import dev.azar.kernel.Rng;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A view as a bot reads it. A monster that it cannot see is left out of every comparison. Loops go
 * over every zone, empty or not, since the processor can then guess where they end.
 */
final class BotView {
  static final int NONE = -1;
  private static final int NOT_COUNTED = -1;

  final Catalog catalog;
  final DuelView view;
  final Row own;
  final Row other;
  private final CombatStats.OnTerrain stats;

  /** A bit for each slot whose card is no monster, once that has been asked. */
  private int spells = NOT_COUNTED;

  BotView(Catalog catalog, DuelView view) {
    this.catalog = catalog;
    this.view = view;
    this.own = view.own().monsters();
    this.other = view.other().monsters();
    this.stats = catalog.stats.on(view.terrain());
  }

  /** Chance that stays the same from the end of a turn's draw to its play, and from then on. */
  Rng luck() {
    return Rng.of(view.hand().digest()).fork(view.turn());
  }

  int power(int monster) {
    return stats.power(monster);
  }

  int attack(int monster) {
    return stats.attack(monster);
  }

  int guard(int monster) {
    return stats.guard(monster);
  }

  /** The zone of the monster in sight with the most power, or {@link #NONE}. */
  int strongest(Row row) {
    return ZoneRank.zone(highestInSight(row));
  }

  /** The most power in sight, or -1. */
  int bestPower(Row row) {
    return ZoneRank.score(highestInSight(row));
  }

  private int highestInSight(Row row) {
    int best = ZoneRank.NONE;
    for (int zone = 0; zone < row.size(); zone++) {
      int rank = ZoneRank.of(zone, power(row.get(zone)));
      best = Math.max(best, ZoneRank.ifWithin(rank, Zone.card(row.get(zone)), 1, Card.LAST_ID));
    }
    return best;
  }

  /**
   * The zone of its own monster with the least power among the zones of a mask, or {@link #NONE}.
   */
  int weakest(int among) {
    int weakest = ZoneRank.NONE;
    for (int zone = 0; zone < own.size(); zone++) {
      int rank = ZoneRank.of(zone, DuelLimits.MOST_STAT - power(own.get(zone)));
      weakest = Math.max(weakest, ZoneRank.ifAmong(rank, zone, own.occupied() & among));
    }
    return ZoneRank.zone(weakest);
  }

  int weakest() {
    return weakest(~0);
  }

  /** It has the higher best power, or there is no monster in sight. */
  boolean isAhead() {
    return isAheadOf(bestPower(other));
  }

  /** The same, for a caller that already has the other side's best power. */
  boolean isAheadOf(int opposing) {
    return opposing < 0 || bestPower(own) > opposing;
  }

  boolean isOutnumbered() {
    return other.count() > own.count();
  }

  /** Where a new monster goes: the first empty zone, or else onto the weakest. */
  int room() {
    return own.firstEmpty() >= 0 ? own.firstEmpty() : weakest();
  }

  @Nullable CardEffect effect(int card) {
    return catalog.facts.effect(card);
  }

  /** The first slot whose card is no monster and passes the test, or {@link #NONE}. */
  int slot(IntPredicate wanted) {
    if (spells == NOT_COUNTED) {
      spells = 0;
      for (int slot = 0; slot < view.hand().size(); slot++) {
        spells |= catalog.facts.spellBit(view.hand().get(slot)) << slot;
      }
    }
    for (int left = spells; left != 0; left &= left - 1) {
      int slot = Integer.numberOfTrailingZeros(left);
      if (wanted.test(view.hand().get(slot))) {
        return slot;
      }
    }
    return NONE;
  }

  /** The first slot whose card has an effect of this kind, or {@link #NONE}. */
  int slotOf(Class<? extends CardEffect> kind) {
    return slot(card -> kind.isInstance(effect(card)));
  }

  /** The slot of the rival's home terrain card, if the terrain is another, or {@link #NONE}. */
  int homeTerrain(Rival rival) {
    int home = catalog.homeCard(rival);
    return home != 0 && catalog.facts.terrainOf(home) != view.terrain()
        ? view.hand().indexOf(home)
        : NONE;
  }

  /** The slot of a burn that wins at once, if no trap can turn it, or {@link #NONE}. */
  int lethalBurn() {
    return view.other().life() <= catalog.largestBurn && view.other().backRow().isEmpty()
        ? slot(
            card ->
                effect(card) instanceof CardEffect.Burn burn
                    && burn.amount() >= view.other().life())
        : NONE;
  }

  /** Whether the card would destroy a monster in sight. */
  boolean destroysAny(int card) {
    for (int zone = 0; zone < other.size(); zone++) {
      if (Zone.card(other.get(zone)) != 0
          && Magic.destroys(catalog, card, other.get(zone), view.terrain())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a terrain card would help its own monsters more than those in sight. */
  boolean isHelpfulTerrain(int card) {
    return effect(card) instanceof CardEffect.ChangeTerrain
        && lead(catalog.facts.terrainOf(card)) > lead(view.terrain());
  }

  static Play cast(int slot) {
    return new Play(Picks.of(slot), new DuelAction.Cast(0));
  }

  /** Sets the card face-down in the first empty zone, or else onto the first. */
  Play set(int slot) {
    return new Play(
        Picks.of(slot),
        new DuelAction.SetCard(Math.max(0, view.own().backRow().firstEmpty()), true));
  }

  /** For a hand that makes nothing worth having: its first card, wherever that can go. */
  Play lastResort() {
    return catalog.facts.isMonster(view.hand().get(0))
        ? new Play(Picks.of(0), new DuelAction.Place(room(), 0, false))
        : set(0);
  }

  /** Plays the chain; a single monster goes face-down. */
  Play place(BestChain chain, int star) {
    Picks picks = chain.picks();
    return new Play(
        picks,
        new DuelAction.Place(chain.zone(), star, picks.size() == 1 && !own.holds(chain.zone())));
  }

  private int lead(int terrain) {
    int lead = 0;
    for (int zone = 0; zone < own.size(); zone++) {
      lead += catalog.facts.terrainBonus(Zone.card(own.get(zone)), terrain);
      lead -= catalog.facts.terrainBonus(Zone.card(other.get(zone)), terrain);
    }
    return lead;
  }
}
