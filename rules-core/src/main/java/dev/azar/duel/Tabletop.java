package dev.azar.duel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A view laid out for a client that draws cards, so that the client needs no rule of its own. It
 * tells nothing that the view does not.
 *
 * <pre>{@code
 * Optional<Tabletop.Stats> preview = Tabletop.of(catalog, view).chain();
 * }</pre>
 *
 * @param terrain its name
 * @param chain what the picks so far would leave on an empty zone
 */
public record Tabletop(
    String terrain, Half own, Half other, ImmutableList<InHand> hand, Optional<Stats> chain) {
  /** A card with its ATK and DEF as the terrain and its equips make them; 0 for no monster. */
  public record Stats(int card, int attack, int defense) {}

  /**
   * A zone, which counts from 0.
   *
   * @param placed what it holds, unless it is empty
   * @param stats the same card, unless it is hidden
   */
  public record Spot(int zone, Optional<Placed> placed, Optional<Stats> stats) {}

  /** One side's zones. */
  public record Half(ImmutableList<Spot> monsters, ImmutableList<Spot> backRow) {}

  /**
   * A card of the hand.
   *
   * @param picked its place in the chain, from 0, if it is in it
   * @param joins what picking it next would make, if it would fuse with the chain or equip it
   */
  public record InHand(int slot, Stats stats, OptionalInt picked, Optional<Stats> joins) {}

  /** Lays out a view of a duel under this catalog. */
  public static Tabletop of(Catalog catalog, DuelView view) {
    Layout layout = new Layout(catalog, view);
    return new Tabletop(
        catalog.terrainName(view.terrain()),
        layout.half(view.own()),
        layout.half(view.other()),
        IntStream.range(0, view.hand().size()).mapToObj(layout::inHand).collect(toImmutableList()),
        layout.survivor().map(layout::stats));
  }

  private record Layout(Catalog catalog, DuelView view) {
    Half half(Field field) {
      return new Half(spots(field.monsters()), spots(field.backRow()));
    }

    ImmutableList<Spot> spots(Row row) {
      return IntStream.range(0, row.size())
          .mapToObj(
              zone ->
                  new Spot(
                      zone,
                      row.at(zone),
                      Optional.of(row.get(zone))
                          .filter(held -> Zone.card(held) != 0)
                          .map(this::stats)))
          .collect(toImmutableList());
    }

    InHand inHand(int slot) {
      Picks picks = view.picks();
      int card = view.hand().get(slot);
      return new InHand(
          slot,
          stats(card),
          IntStream.range(0, picks.size()).filter(place -> picks.get(place) == slot).findFirst(),
          picks.contains(slot) ? Optional.empty() : survivor().flatMap(held -> joined(held, card)));
    }

    Optional<Integer> survivor() {
      return view.picks().size() == 0
          ? Optional.empty()
          : Optional.of(Chain.of(catalog, Zone.EMPTY, view.hand(), view.picks(), null).survivor());
    }

    Optional<Stats> joined(int survivor, int card) {
      int join = catalog.recipes.join(Zone.card(survivor), card);
      return join == Recipes.NOTHING
          ? Optional.empty()
          : Optional.of(stats(Chain.joined(catalog.facts, survivor, card, join)));
    }

    Stats stats(int held) {
      int card = Zone.card(held);
      return catalog.facts.isMonster(card)
          ? new Stats(
              card,
              catalog.stats.attack(held, view.terrain()),
              catalog.stats.defense(held, view.terrain()))
          : new Stats(card, 0, 0);
    }
  }
}
