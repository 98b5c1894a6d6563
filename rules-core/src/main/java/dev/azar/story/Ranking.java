package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Accounts by the distinct rivals that they have beaten in refereed duels, in five views from one
 * pass over one snapshot. Immutable and safe to share.
 *
 * <pre>{@code
 * Ranking ranking = Ranking.of(records, 39, nowMillis, account -> names.get(account));
 * Ranking.Page first = ranking.page(1, 20);
 * }</pre>
 *
 * <p>Ties go to more wins, more starchips earned, fewer losses, and then the lower UUID as text. No
 * view holds a UUID.
 */
public final class Ranking {
  /** What the ranking measures. It does not say how far anyone is through the story. */
  public static final String LABEL = "Rivals beaten";

  private static final int TOP = 5;
  private static final long DAY = 86_400_000;
  private static final long WEEK = 7 * DAY;
  private static final long FIRST_MONDAY = 4 * DAY;

  /** One account's line. Places count from 1, and are never shared. */
  public record Standing(
      int place, String name, int rivalsBeaten, int wins, long starchipsEarned, int losses) {}

  /** One page of the ranking. Pages count from 1; one past the last has no standings. */
  public record Page(
      String label, int number, int pages, int players, ImmutableList<Standing> standings) {}

  /** An account's longest run of wins. */
  public record Streak(String name, int wins) {}

  /** A rival, and the duels that count for it in a list. */
  public record RivalCount(int rival, long duels) {}

  private final ImmutableMap<UUID, Standing> standings;
  private final ImmutableList<Standing> week;
  private final ImmutableList<Streak> streaks;
  private final ImmutableList<RivalCount> mostBeaten;
  private final ImmutableList<RivalCount> mostFeared;

  private Ranking(CareerTotals pass, Function<UUID, String> names) {
    List<AccountRecord> ranked =
        pass.careers.values().stream().sorted(AccountRecord.BY_RANK).toList();
    this.standings = standings(ranked, names);
    this.week =
        standings(
                pass.week.values().stream()
                    .filter(career -> career.bestStreak() > 0)
                    .collect(Comparators.least(TOP, AccountRecord.BY_RANK)),
                names)
            .values()
            .asList();
    this.streaks =
        ranked.stream()
            .filter(career -> career.bestStreak() > 0)
            .collect(
                Comparators.least(
                    TOP,
                    Comparator.comparingInt(AccountRecord::bestStreak)
                        .reversed()
                        .thenComparing(AccountRecord.BY_RANK)))
            .stream()
            .map(
                career ->
                    new Streak(
                        requireNonNull(standings.get(career.account())).name(),
                        career.bestStreak()))
            .collect(toImmutableList());
    this.mostBeaten = top(pass.beaten);
    this.mostFeared = top(pass.feared);
  }

  /**
   * Ranks a snapshot. The records are read once and not kept, so they may stream from a query.
   *
   * @param records each account's oldest first, as streaks depend on it; any other order throws
   * @param lastRival duels against ids from 1 to this count, and others are passed over
   * @param nowMillis the week is the one, from Monday in UTC, that holds this moment
   * @param names the name to show for an account
   */
  public static Ranking of(
      Iterable<DuelRecord> records, int lastRival, long nowMillis, Function<UUID, String> names) {
    checkArgument(lastRival >= 1, "the last rival's id must be 1 or more, but was %s", lastRival);
    CareerTotals pass = new CareerTotals(lastRival, weekOf(nowMillis));
    records.forEach(pass::add);
    return new Ranking(pass, names);
  }

  /** A page of the whole ranking. The number and the size must be 1 or more. */
  public Page page(int number, int size) {
    checkArgument(number >= 1 && size >= 1, "there is no page %s of size %s", number, size);
    List<List<Standing>> pages = Lists.partition(standings.values().asList(), size);
    return new Page(
        LABEL,
        number,
        pages.size(),
        standings.size(),
        number <= pages.size() ? ImmutableList.copyOf(pages.get(number - 1)) : ImmutableList.of());
  }

  /** An account's own line; empty if it has no duel that counts. */
  public Optional<Standing> standingOf(UUID account) {
    return Optional.ofNullable(standings.get(account));
  }

  /** The best five of those who won this week, by this week's duels alone. */
  public ImmutableList<Standing> week() {
    return week;
  }

  /** The five longest runs of wins, one for each account; ties go to the better standing. */
  public ImmutableList<Streak> streaks() {
    return streaks;
  }

  /** The five rivals that players beat most often; ties go to the lower id. */
  public ImmutableList<RivalCount> mostBeaten() {
    return mostBeaten;
  }

  /** The five rivals that players lost to most often; ties go to the lower id. */
  public ImmutableList<RivalCount> mostFeared() {
    return mostFeared;
  }

  private static long weekOf(long millis) {
    return Math.floorDiv(millis - FIRST_MONDAY, WEEK);
  }

  private static ImmutableMap<UUID, Standing> standings(
      List<AccountRecord> ranked, Function<UUID, String> names) {
    ImmutableMap.Builder<UUID, Standing> standings =
        ImmutableMap.builderWithExpectedSize(ranked.size());
    int place = 0;
    for (AccountRecord career : ranked) {
      place++;
      standings.put(career.account(), career.standing(place, names.apply(career.account())));
    }
    return standings.buildOrThrow();
  }

  private static ImmutableList<RivalCount> top(long[] duelsByRival) {
    return IntStream.range(1, duelsByRival.length)
        .filter(rival -> duelsByRival[rival] > 0)
        .mapToObj(rival -> new RivalCount(rival, duelsByRival[rival]))
        .sorted(Comparator.comparingLong(RivalCount::duels).reversed())
        .limit(TOP)
        .collect(toImmutableList());
  }

  private static final class CareerTotals {
    private final Map<UUID, AccountRecord> careers = new LinkedHashMap<>();
    private final Map<UUID, AccountRecord> week = new LinkedHashMap<>();
    private final long[] beaten;
    private final long[] feared;
    private final long thisWeek;

    CareerTotals(int lastRival, long thisWeek) {
      this.beaten = new long[lastRival + 1];
      this.feared = new long[lastRival + 1];
      this.thisWeek = thisWeek;
    }

    void add(DuelRecord duel) {
      if (duel.rival() < 1 || duel.rival() >= beaten.length) {
        return;
      }
      careers.computeIfAbsent(duel.account(), AccountRecord::new).add(duel);
      if (weekOf(duel.atMillis()) == thisWeek) {
        week.computeIfAbsent(duel.account(), AccountRecord::new).add(duel);
      }
      long[] counts = duel.won() ? beaten : feared;
      counts[duel.rival()]++;
    }
  }
}
