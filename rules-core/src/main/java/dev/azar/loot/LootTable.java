package dev.azar.loot;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.azar.kernel.Draws.MILLION;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.loot.Luck.Pity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A pack, ready to be pulled from. It is immutable and safe to share.
 *
 * <pre>{@code
 * LootTable table = new LootTable(pack);
 * Luck luck = table.start(Rng.fromSecret(secret, playerId));
 * Step.Accepted<Luck, Drop> pulled = table.pull(luck);
 * }</pre>
 */
public final class LootTable {
  private static final Rng.Label TIER = Rng.label("loot.tier");

  private final LootPack pack;
  private final TierTable[] tiers;
  private final boolean betterResets;
  private final int last;

  /**
   * The tiers whose pity is kept. The last has no counter, and so has pity only for a guarantee.
   */
  private final String[] kept;

  /** Prepares the pack's tables. */
  public LootTable(LootPack pack) {
    this.pack = pack;
    this.betterResets = pack.betterResets();
    this.last = pack.tiers().size() - 1;
    this.tiers = new TierTable[last + 1];
    for (int i = 0; i <= last; i++) {
      Tier tier = pack.tiers().get(i);
      tiers[i] = new TierTable(tier, LootNames.itemsOf(tier, pack), i == last);
    }
    this.kept =
        Arrays.stream(tiers, 0, tiers[last].hasGuarantee() ? last + 1 : last)
            .map(TierTable::id)
            .toArray(String[]::new);
  }

  /** Returns the pack. */
  public LootPack pack() {
    return pack;
  }

  /** Returns a player who has never pulled. */
  public Luck start(Rng seed) {
    return start(seed, ImmutableMap.of(), ImmutableMap.of());
  }

  /**
   * Returns a player with pity already built up. It throws {@link
   * dev.azar.kernel.InvalidValueException} for an unknown tier, or a count that cannot arise.
   *
   * @param since the pulls since each tier dropped
   * @param missed each tier's drops in a row that were not featured
   */
  public Luck start(Rng seed, Map<String, Integer> since, Map<String, Integer> missed) {
    Faults faults = new Faults();
    Map<String, Integer> waited = byTier("since", since, faults);
    Map<String, Integer> lost = byTier("missed", missed, faults);
    for (int i = 0; i <= last; i++) {
      Tier tier = tiers[i].tier();
      // A better tier can push any other past its hardAt.
      int longest = i == 0 ? tier.hardAt().orElse(Integer.MAX_VALUE) - 1 : Integer.MAX_VALUE;
      int most = tier.featured().isEmpty() ? 0 : tier.guaranteeAfter().orElse(Integer.MAX_VALUE);
      faults
          .check(
              waited.getOrDefault(tier.id(), 0) <= longest,
              "since",
              "%s always drops by pull %s, so at most %s can have been made since.",
              tier.id(),
              longest + 1L,
              longest)
          .check(
              lost.getOrDefault(tier.id(), 0) <= most,
              "missed",
              tier.featured().isEmpty()
                  ? tier.id() + " has no featured drops to miss."
                  : tier.id() + " has a guarantee after " + most + ", so it cannot miss more.");
    }
    faults.throwIfAny();
    return new Luck(
        0,
        Arrays.stream(kept)
            .map(id -> new Pity(id, -waited.getOrDefault(id, 0), lost.getOrDefault(id, 0)))
            .collect(toImmutableList()),
        seed);
  }

  private Map<String, Integer> byTier(String path, Map<String, Integer> typed, Faults faults) {
    Map<String, Integer> counts = new TreeMap<>();
    List<String> ids = LootNames.tiers(pack);
    typed.forEach(
        (name, count) -> {
          Optional<String> id = LootNames.find(name, ids);
          if (id.isEmpty()) {
            faults.add(path, LootNames.noSuchTier(name, ids));
          } else {
            faults.range(path, count, 0, 1_000_000_000);
            faults.check(counts.put(id.get(), count) == null, path, "names %s twice.", id.get());
          }
        });
    return counts;
  }

  /** Pulls once. The step has one event, and is never refused: the host takes the payment. */
  public Step.Accepted<Luck, Drop> pull(Luck luck) {
    ImmutableList<Pity> pity = luck.pity();
    if (pity.size() < kept.length) {
      return pull(reordered(luck));
    }
    Rng rolls = luck.rng().fork(luck.pulls());
    int roll = rolls.fork(TIER).draws().below(MILLION);
    for (int place = 0; !tiers[place].isLast(); place++) {
      TierTable tier = tiers[place];
      Pity own = pity.get(place);
      if (!tier.id().equals(own.tier())) {
        return pull(reordered(luck));
      }
      roll -= tier.share(luck.pulls() - own.emptiedAt());
      if (roll < 0) {
        return dropWithPity(place, luck);
      }
    }
    if (kept.length > last) {
      return dropWithPity(last, luck);
    }
    return new Step.Accepted<>(
        new Luck(luck.pulls() + 1, pity, luck.rng()), tiers[last].roll(0, rolls));
  }

  /** Finishes a pull that changes the player's pity, as few pulls do. */
  private Step.Accepted<Luck, Drop> dropWithPity(int dropped, Luck luck) {
    ImmutableList<Pity> pity = luck.pity();
    long pulls = luck.pulls() + 1;
    for (int place = dropped; place < kept.length; place++) {
      if (!kept[place].equals(pity.get(place).tier())) {
        return pull(reordered(luck));
      }
    }
    Pity own = pity.get(dropped);
    ImmutableList<Drop> drop = tiers[dropped].roll(own.missed(), luck.rng().fork(luck.pulls()));
    int missed = tiers[dropped].missedAfter(own.missed(), drop.get(0).featured());
    ImmutableList<Pity> after = with(pity, dropped, new Pity(own.tier(), pulls, missed));
    for (int place = dropped + 1; place < kept.length && empties(dropped, place); place++) {
      after = with(after, place, new Pity(kept[place], pulls, pity.get(place).missed()));
    }
    return new Step.Accepted<>(new Luck(pulls, after, luck.rng()), drop);
  }

  private static ImmutableList<Pity> with(ImmutableList<Pity> pity, int place, Pity changed) {
    // Most banners keep the pity of two tiers, and that list needs no copies of an array.
    if (pity.size() == 2) {
      return ImmutableList.of(
          place == 0 ? changed : pity.get(0), place == 1 ? changed : pity.get(1));
    }
    Pity[] all = pity.toArray(new Pity[0]);
    all[place] = changed;
    return ImmutableList.copyOf(all);
  }

  /** Whether a drop of the one tier empties the counter of the other. */
  boolean empties(int dropped, int tier) {
    return tier == dropped || (betterResets && tier > dropped);
  }

  /** Puts the pity in this table's order. That of another table's tiers follows, untouched. */
  private Luck reordered(Luck luck) {
    List<String> ids = List.of(kept);
    Stream<Pity> others = luck.pity().stream().filter(other -> !ids.contains(other.tier()));
    return new Luck(
        luck.pulls(),
        Stream.concat(ids.stream().map(luck::of), others).collect(toImmutableList()),
        luck.rng());
  }

  /**
   * Returns the odds of this player's next pull. {@link LootAnalysis} has those of the long run.
   */
  public LootOdds nextOdds(Luck luck) {
    int[] shares = shares(tier -> luck.since(tiers[tier].id()));
    return odds(
        tier -> shares[tier] / (double) MILLION,
        tier -> tiers[tier].featuredChance(luck.missed(tiers[tier].id())) / (double) MILLION);
  }

  /** Returns what each tier takes of a pull, in ppm, given the pulls since each dropped. */
  int[] shares(IntToLongFunction since) {
    int[] shares = new int[tiers.length];
    int left = MILLION;
    for (int tier = 0; tier <= last; tier++) {
      shares[tier] = Math.min(left, tiers[tier].share(since.applyAsLong(tier)));
      left -= shares[tier];
    }
    return shares;
  }

  /** Divides each tier's share of the pulls among its featured drops and its items. */
  LootOdds odds(IntToDoubleFunction shareOfTier, IntToDoubleFunction featuredOfTier) {
    ImmutableMap.Builder<String, Double> ofTiers = ImmutableMap.builder();
    ImmutableMap.Builder<String, Double> ofFeatured = ImmutableMap.builder();
    ImmutableMap.Builder<String, Double> ofItems = ImmutableMap.builder();
    for (int i = 0; i <= last; i++) {
      double share = shareOfTier.applyAsDouble(i);
      double featured = featuredOfTier.applyAsDouble(i);
      ofTiers.put(tiers[i].id(), share);
      if (tiers[i].tier().featured().isPresent()) {
        ofFeatured.put(tiers[i].id(), share * featured);
      }
      for (Item item : tiers[i].items()) {
        double side = share * (item.featured() ? featured : 1 - featured);
        ofItems.put(item.id(), side * item.weight() / tiers[i].totalWeight(item.featured()));
      }
    }
    return new LootOdds(ofTiers.buildOrThrow(), ofFeatured.buildOrThrow(), ofItems.buildOrThrow());
  }

  int size() {
    return tiers.length;
  }

  TierTable tier(int place) {
    return tiers[place];
  }

  int placeOf(String tier) {
    return IntStream.rangeClosed(0, last)
        .filter(place -> tiers[place].id().equals(tier))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException(LootNames.noSuchTier(tier, LootNames.tiers(pack))));
  }
}
