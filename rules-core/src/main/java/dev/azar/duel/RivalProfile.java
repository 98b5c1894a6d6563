package dev.azar.duel;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * What a person who has met a rival many times knows of it: how strong its plays tend to be. It is
 * sampled from the rival's deck table, which is public, and holds nothing of the duel at hand.
 */
final class RivalProfile {
  private static final int SAMPLES = 48;

  /** Under one terrain: the ATK of its next play, and the stats of a monster that it has set. */
  record Strength(StatCurve play, StatCurve hiddenAttack, StatCurve hiddenDefense) {}

  private final Catalog catalog;
  private final int[] plays = new int[SAMPLES];
  private final int[] singles = new int[SAMPLES];
  private final ImmutableMap<Integer, Supplier<Strength>> byTerrain;
  private final int[] reach;

  private RivalProfile(Catalog catalog, ToIntFunction<Draws> cards, int window, int depth) {
    this.catalog = catalog;
    Draws draws = Rng.of(window).draws();
    for (int sample = 0; sample < SAMPLES; sample++) {
      char[] hand = new char[window];
      for (int slot = 0; slot < window; slot++) {
        hand[slot] = (char) cards.applyAsInt(draws);
      }
      singles[sample] = strongest(new Cards(hand), 1);
      // A rival makes its best chain only about every other turn.
      plays[sample] = sample % 2 == 0 ? singles[sample] : strongest(new Cards(hand), depth + 1);
    }
    byTerrain =
        IntStream.range(0, Math.max(1, catalog.facts.terrains.bound()))
            .boxed()
            .collect(
                ImmutableMap.toImmutableMap(
                    terrain -> terrain, terrain -> Suppliers.memoize(() -> measure(terrain))));
    reach = IntStream.range(0, catalog.facts.bound).map(this::shareReached).toArray();
  }

  /**
   * Finds the profile of a view's opponent, each made when it is first needed. A person, or a rival
   * that copies a deck, is taken to hold any cards of the pack.
   */
  static Function<DuelView, RivalProfile> byView(Catalog catalog) {
    Supplier<RivalProfile> anyone =
        Suppliers.memoize(
            () ->
                new RivalProfile(
                    catalog, draws -> draws.pick(catalog.cards()).id(), catalog.limits.hand(), 2));
    ImmutableMap<Integer, Supplier<RivalProfile>> rivals =
        catalog.rivals().stream()
            .collect(
                ImmutableMap.toImmutableMap(
                    Rival::id,
                    rival -> Suppliers.memoize(() -> of(catalog, rival).orElseGet(anyone))));
    return view ->
        rivals
            .getOrDefault(view.seat().number() == 0 ? view.terms().rival().orElse(0) : 0, anyone)
            .get();
  }

  Strength on(int terrain) {
    return requireNonNull(byTerrain.get(terrain)).get();
  }

  /** How many in a hundred of its plays this destroyer or snare would take. */
  int reach(int card) {
    return reach[card];
  }

  /** Whether the monster's second star does better than its first against the rival's plays. */
  boolean favoursSecondStar(int card) {
    int edge = 0;
    for (int play : plays) {
      edge += catalog.facts.starEdge(card, 1, Zone.card(play), 0);
      edge -= catalog.facts.starEdge(card, 0, Zone.card(play), 0);
    }
    return edge > 0;
  }

  private static Optional<RivalProfile> of(Catalog catalog, Rival rival) {
    int depth = Math.min(rival.comboDepth(), 2);
    return catalog
        .deckTable(rival.id())
        .map(table -> new RivalProfile(catalog, table::draw, rival.window(), depth));
  }

  /** The monster with the most power that up to this many cards make; 0 if there is none. */
  private int strongest(Cards hand, int most) {
    int[] best = {Zone.EMPTY};
    ChainSearch.Visitor keeper =
        (picks, length, monster) -> {
          if (catalog.stats.power(monster, Terrain.NONE)
              > catalog.stats.power(best[0], Terrain.NONE)) {
            best[0] = monster;
          }
        };
    new ChainSearch(catalog, hand, ChainSearch.Equips.NONE, keeper)
        .passingOverCopies()
        .fromHand(Zone.EMPTY, most);
    return best[0];
  }

  private Strength measure(int terrain) {
    IntUnaryOperator attack = monster -> catalog.stats.attack(monster, terrain);
    IntUnaryOperator defense = monster -> catalog.stats.defense(monster, terrain);
    return new Strength(curve(plays, attack), curve(singles, attack), curve(singles, defense));
  }

  private static StatCurve curve(int[] monsters, IntUnaryOperator stat) {
    return new StatCurve(Arrays.stream(monsters).map(stat).toArray());
  }

  private int shareReached(int card) {
    CardEffect effect = catalog.facts.effect(card);
    int reached = 0;
    for (int sample = 0; effect != null && sample < SAMPLES; sample++) {
      boolean taken =
          effect instanceof CardEffect.Snare snare
              ? catalog.stats.attack(plays[sample], Terrain.NONE) <= Traps.limit(snare)
              : Magic.destroys(catalog, card, plays[sample], Terrain.NONE);
      reached += taken ? 1 : 0;
    }
    return 100 * reached / SAMPLES;
  }
}
