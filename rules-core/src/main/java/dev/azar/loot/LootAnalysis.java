package dev.azar.loot;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Rng;
import java.util.Optional;

/**
 * The exact odds of a table, with the interplay of its tiers. Nothing is sampled. An answer is
 * empty where the question has too many states.
 *
 * <pre>{@code
 * LootOdds toPublish = LootAnalysis.of(table).longRun().orElseThrow();
 * }</pre>
 */
public final class LootAnalysis {
  /** The limit on pairs of counters and progress, each of which takes 16 bytes. */
  private static final long MOST_STATES = 2_000_000;

  private static final long FULL_EFFORT = 2_000_000_000;

  private final LootTable table;

  /** About how many moves of a chain one answer may take. */
  private final long effort;

  private LootAnalysis(LootTable table, long effort) {
    this.table = table;
    this.effort = effort;
  }

  /** Returns an analysis that may take some seconds over an answer. */
  public static LootAnalysis of(LootTable table) {
    return new LootAnalysis(table, FULL_EFFORT);
  }

  /** Returns an analysis that gives up on questions that need more than a tenth of that effort. */
  public static LootAnalysis quick(LootTable table) {
    return new LootAnalysis(table, FULL_EFFORT / 10);
  }

  /** Returns the share of all pulls that each tier and item takes in the long run. */
  public Optional<LootOdds> longRun() {
    return CounterChain.downTo(table.size() - 1, table, table.start(Rng.of(0)))
        .flatMap(counters -> counters.longRun(effort / 2))
        .map(
            shares ->
                table.odds(tier -> shares[tier], tier -> table.tier(tier).featuredInTheLongRun()));
  }

  /**
   * Returns how many pulls this player needs for a goal. It throws as {@link #checkReachable} does.
   *
   * @param within the pulls that {@link LootForecast#reached} is about
   */
  public Optional<LootForecast> forecast(Goal goal, Luck from, long within) {
    checkArgument(!goal.isReached(), "the goal is already reached");
    int tier = table.placeOf(goal.tier());
    return checkedCounters(goal, from)
        .flatMap(
            counters ->
                GoalChain.of(table.tier(tier), goal, from.missed(goal.tier()))
                    .flatMap(chain -> DropsNeeded.of(chain, effort / 5))
                    .filter(needed -> isAffordable(counters, tier, needed))
                    .flatMap(
                        needed ->
                            new PullDistribution(counters, tier, needed)
                                .forecast(within, 2 * effort)));
  }

  /** Estimates the work beforehand, so that a question which is too large is refused at once. */
  private boolean isAffordable(CounterChain counters, int tier, DropsNeeded needed) {
    Chain chain = counters.chain();
    int progress = needed.chain().states();
    if ((long) chain.states() * progress > MOST_STATES) {
      return false;
    }
    // A table that settles too slowly to say is left to the limit on the work itself.
    double share = counters.longRun(effort / 5).map(shares -> shares[tier]).orElse(1.0);
    double pulls = (needed.enough() + 10) / share;
    // At any one pull, most stages of progress are either long past or not yet possible.
    return pulls * (chain.moves() * (progress / 2.0 + 1) + 10) <= (double) effort;
  }

  /**
   * Throws {@link dev.azar.kernel.InvalidValueException} if the goal can never drop, or if this
   * player may come to a point from which it cannot. Where the tiers have too many states, it finds
   * only the causes that lie in the goal's own tier.
   */
  public void checkReachable(Goal goal, Luck from) {
    Optional<CounterChain> unused = checkedCounters(goal, from);
  }

  private Optional<CounterChain> checkedCounters(Goal goal, Luck from) {
    int place = table.placeOf(goal.tier());
    TierTable tier = table.tier(place);
    Goal.refuseUnless(
        tier.share(tier.tier().fullAfter()) > 0,
        tier.id() + " can never drop: its chance is 0, and it has no pity.");
    checkWithinTier(tier, goal);
    Optional<CounterChain> counters = CounterChain.downTo(place, table, from);
    Goal.refuseUnless(
        counters.isEmpty() || counters.get().chain().canAlwaysReach(place),
        tier.id()
            + " can never drop, or stops dropping for good: the better tiers take every pull that it"
            + " could have, or empty its counter first.");
    return counters;
  }

  private static void checkWithinTier(TierTable tier, Goal goal) {
    boolean canFeature = tier.featuredChance(0) > 0 || tier.hasGuarantee();
    String neverFeatured = " can never drop: " + tier.id() + " is 0% featured, with no guarantee.";
    Goal.refuseUnless(
        goal.kind() != Goal.Kind.FEATURED || canFeature, "a featured " + tier.id() + neverFeatured);
    for (Item item : tier.items()) {
      if (goal.kind() == Goal.Kind.ITEMS && goal.left().containsKey(item.id())) {
        Goal.refuseUnless(item.weight() > 0, item.id() + " can never drop: its weight is 0.");
        Goal.refuseUnless(!item.featured() || canFeature, item.id() + neverFeatured);
        Goal.refuseUnless(
            item.featured() || !TierTable.isAlwaysFeatured(tier.tier()),
            item.id() + " can never drop: every " + tier.id() + " is featured, and it is not.");
      }
    }
  }
}
