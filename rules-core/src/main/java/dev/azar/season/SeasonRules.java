package dev.azar.season;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Ordering;
import com.google.common.math.LongMath;
import dev.azar.kernel.Names;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The rules of the seasons. Immutable and safe to share. Times are in milliseconds since 1970.
 *
 * <pre>{@code
 * counters = seasons.count(counters, new Haul(1, 850, 12, false), now);
 * }</pre>
 */
public final class SeasonRules {
  private static final long DAY_MILLIS = 24 * 60 * 60 * 1000L;

  private static final long YEAR_10000 = 253_402_300_800_000L;

  private final SeasonPack pack;
  private final long epoch;
  private final long length;

  /** The seasons under this pack. */
  public SeasonRules(SeasonPack pack) {
    this.pack = pack;
    this.epoch = LocalDate.parse(pack.epoch()).toEpochDay() * DAY_MILLIS;
    this.length = pack.days() * DAY_MILLIS;
  }

  /** The season at this time. The first is 1; all time before the epoch is season 0. */
  public long seasonAt(long millis) {
    return millis < epoch ? 0 : (millis - epoch) / length + 1;
  }

  /** The first millisecond after a season. */
  public long endOf(long season) {
    return LongMath.saturatedAdd(epoch, LongMath.saturatedMultiply(season, length));
  }

  /** Whether a season's boards still take scores. Once they do not, it may be closed. */
  public boolean takesScores(long season, long nowMillis) {
    return nowMillis < LongMath.saturatedAdd(endOf(season), pack.graceSeconds() * 1000L);
  }

  /**
   * Counts a fish, unless it has been counted. A server whose clock is behind never takes the
   * counters back a season: its fish counts at the first moment of theirs. So a time in other units
   * would stick for good, and one past the year 9999 throws.
   */
  public Counters count(Counters counters, Haul haul, long nowMillis) {
    checkMillis(nowMillis);
    if (haul.number() <= counters.lastHaul()) {
      return counters;
    }
    long at = seasonAt(nowMillis) < counters.season() ? endOf(counters.season() - 1) : nowMillis;
    long season = seasonAt(at);
    ImmutableSortedMap.Builder<Board, Score> scores = ImmutableSortedMap.naturalOrder();
    for (Board board : Board.values()) {
      long before = counters.value(board, season);
      long after = board.after(before, haul);
      if (after > before) {
        scores.put(board, new Score(counters.player(), after, at));
      } else if (before > 0) {
        scores.put(board, requireNonNull(counters.scores().get(board)));
      }
    }
    return new Counters(counters.player(), season, haul.number(), scores.buildOrThrow());
  }

  /** The top of a board, best first, from its rows in any order. A player's best row counts. */
  public ImmutableList<Score> top(Collection<Score> rows) {
    Map<String, Score> best = new TreeMap<>();
    rows.forEach(row -> best.merge(row.player(), row, Score::best));
    return ImmutableList.copyOf(Ordering.<Score>natural().leastOf(best.values(), pack.places()));
  }

  /**
   * The result of a season; empty while it {@link #takesScores}, and for season 0. It depends on
   * neither the time nor the order of the rows, so two servers that race write the same thing. A
   * time past the year 9999 throws, instead of paying for a season that is under way.
   *
   * @param rows gives each board's rows, or just the best of them
   */
  public Optional<SeasonResult> close(
      long season, Function<Board, ? extends Collection<Score>> rows, long nowMillis) {
    checkMillis(nowMillis);
    if (season < 1 || takesScores(season, nowMillis)) {
      return Optional.empty();
    }
    ImmutableSortedMap.Builder<Board, ImmutableList<Score>> boards =
        ImmutableSortedMap.naturalOrder();
    ImmutableList.Builder<SeasonResult.Prize> prizes = ImmutableList.builder();
    for (Board board : Board.values()) {
      ImmutableList<Score> top = top(rows.apply(board));
      boards.put(board, top);
      for (int i = 0; i < Math.min(top.size(), pack.prizes().size()); i++) {
        String player = top.get(i).player();
        // The id leaves out the place, so that not even a late row could pay a player twice.
        String id = "season-" + season + "/" + Names.of(board) + "/" + player;
        prizes.add(new SeasonResult.Prize(id, player, board, i + 1, pack.prizes().get(i)));
      }
    }
    return Optional.of(new SeasonResult(season, boards.buildOrThrow(), prizes.build()));
  }

  private static void checkMillis(long nowMillis) {
    checkArgument(nowMillis < YEAR_10000, "%s is past the year 9999; give milliseconds", nowMillis);
  }
}
