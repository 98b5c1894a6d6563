package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.MeanLevel;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.WeightedTable;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/**
 * Limbo's decisions as plain functions, for a host that keeps the rows in its own database. {@link
 * LimboRules} decides through the same code.
 *
 * <pre>{@code
 * List<Echo> rows = db.echoesBetween(circle - 1, circle + 1);
 * Optional<Echo> heard = decisions.echo(rows, account, circle, rng);
 * }</pre>
 *
 * <p>Each function applies its own filter, so fetching too many rows does no harm, and the order of
 * the rows never matters. Ids are distinct and not negative.
 */
public final class LimboDecisions {
  private static final Comparator<Creature> STRENGTH =
      Comparator.comparingInt(Creature::level).thenComparingInt(Creature::maxHp);

  private final LimboPack pack;
  private final Bestiary bestiary;
  private final ImmutableList<WeightedTable<NodeKind>> nodeTables;

  LimboDecisions(LimboPack pack, Bestiary bestiary) {
    this.pack = pack;
    this.bestiary = bestiary;
    NodeWeights weights = pack.nodes();
    this.nodeTables =
        ImmutableList.of(
            nodeTable(weights, weights.soul(), 0),
            nodeTable(weights, weights.soulWithShovel(), 0),
            nodeTable(weights, weights.soul(), weights.coliseum()),
            nodeTable(weights, weights.soulWithShovel(), weights.coliseum()));
  }

  /** The odds of each kind of node in this circle; {@code draw} from it. */
  public WeightedTable<NodeKind> nodes(int circle, boolean shovel) {
    return nodeTables.get((circle >= pack.queue().fromCircle() ? 2 : 0) + (shovel ? 1 : 0));
  }

  /**
   * The Echo that an account hears: of other accounts' within reach, the highest (thanks + 1) ×
   * roll, then the oldest, then the lower id. Empty when a voice must speak instead.
   */
  public Optional<Echo> echo(Iterable<Echo> rows, String account, int circle, Rng rng) {
    EchoDraw draw = echoDraw(account, circle, rng);
    rows.forEach(draw::consider);
    return draw.winner();
  }

  /** The Echo after this account's thanks, or the refusal. It gives no events. */
  public Step<Echo, LimboEvent> thank(Echo echo, String account, boolean hasThankedIt) {
    if (echo.account().equals(account)) {
      return Step.refused("limbo.own-echo", "You cannot thank your own Echo.");
    }
    return hasThankedIt
        ? Step.refused("limbo.already-thanked", "You have already thanked this Echo.")
        : Step.accepted(echo.thanked(), List.of());
  }

  /** The Echo after this account rewrites it, or the refusal. It gives no events. */
  public Step<Echo, LimboEvent> rewrite(Echo echo, String account, CleanText epitaph) {
    if (!echo.account().equals(account)) {
      return Step.refused("limbo.not-your-echo", "You can rewrite only your own Echo.");
    }
    return echo.rewritten()
        ? Step.refused("limbo.already-rewritten", "An epitaph can be rewritten only once.")
        : Step.accepted(echo.rewrittenAs(epitaph), List.of());
  }

  /**
   * The creature that a death leaves: the highest level, then the most maximum HP, then the first.
   */
  public Creature strongest(List<Creature> party) {
    return party.stream()
        .reduce((best, next) -> STRENGTH.compare(next, best) > 0 ? next : best)
        .orElseThrow();
  }

  /**
   * The soul that an account finds among the unclaimed. Empty when an orphan must appear instead.
   */
  public Optional<LostSoul> soul(Iterable<LostSoul> rows, String account, int circle, Rng rng) {
    return souls(account, circle).pickFrom(List.of(byId(rows, LostSoul::id)), rng);
  }

  /**
   * A soul's creature as its finder gets it: at the party's mean level, healed, cured, with its PP.
   */
  public Creature revived(LostSoul soul, List<Creature> party) {
    return bestiary.fresh(soul.creature(), MeanLevel.of(party).rounded());
  }

  /**
   * Whom a newcomer to the queue fights: of those near in circle and level, the longest waiting.
   */
  public Optional<Entrant> rival(Iterable<Entrant> waiting, Entrant newcomer) {
    QueueSettings queue = pack.queue();
    return Streams.stream(waiting)
        .filter(other -> !other.account().equals(newcomer.account()))
        .filter(other -> isWithin(queue.reach(), other.circle(), newcomer.circle()))
        .filter(other -> other.level().isNear(newcomer.level(), queue.levels(), queue.percent()))
        .min(Comparator.comparingLong(Entrant::sinceMillis).thenComparingLong(Entrant::ticket));
  }

  /**
   * The name of another account that died near, for a spectre; empty when a generic name must do.
   * Echoes serve as the rows, since each entry of the leaderboard has one.
   */
  public Optional<String> spectreName(Iterable<Echo> rows, String account, int circle, Rng rng) {
    return spectres(account, circle).pickFrom(List.of(byId(rows, Echo::id)), rng).map(Echo::name);
  }

  EchoDraw echoDraw(String account, int circle, Rng rng) {
    return new EchoDraw(
        pack.echoRoll(),
        echo ->
            isWithin(pack.echoReach(), echo.circle(), circle) && !echo.account().equals(account),
        rng);
  }

  /** A soul whose species a later pack dropped stays where it is, in case the species returns. */
  RowPicker<LostSoul> souls(String account, int circle) {
    return new RowPicker<>(
        LostSoul::id,
        soul ->
            isWithin(pack.soulReach(), soul.circle(), circle)
                && !soul.account().equals(account)
                && bestiary.knows(soul.creature()));
  }

  RowPicker<Echo> spectres(String account, int circle) {
    return new RowPicker<>(
        Echo::id,
        echo ->
            isWithin(pack.queue().spectreReach(), echo.circle(), circle)
                && !echo.account().equals(account));
  }

  private static boolean isWithin(int reach, int one, int other) {
    return Math.abs(one - other) <= reach;
  }

  private static <T> NavigableMap<Long, T> byId(Iterable<T> rows, ToLongFunction<T> id) {
    NavigableMap<Long, T> shelf = new TreeMap<>();
    rows.forEach(row -> shelf.put(id.applyAsLong(row), row));
    return shelf;
  }

  private static WeightedTable<NodeKind> nodeTable(NodeWeights weights, int soul, int coliseum) {
    return WeightedTable.of(
        List.of(NodeKind.values()),
        kind ->
            switch (kind) {
              case ECHO -> weights.echo();
              case SOUL -> soul;
              case COLISEUM -> coliseum;
              case HOST -> weights.host();
            });
  }
}
