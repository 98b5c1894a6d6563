package dev.azar.bench;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import dev.azar.coliseum.Creature;
import dev.azar.data.limbo.LimboPackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.limbo.Descent;
import dev.azar.limbo.Echo;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboAlarm;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboPack;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.LimboRun;
import dev.azar.limbo.LimboSession;
import dev.azar.limbo.LostSoul;
import dev.azar.limbo.NodeWeights;
import dev.azar.limbo.Remains;
import dev.azar.limbo.RunReport;
import dev.azar.limbo.Thanks;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/** A Limbo in which each player has died once, thanked once and is active in a second run. */
final class CrowdedLimbo {
  private static final int CIRCLES = 9;
  private static final long NOW = 1_000;

  private final LimboRules rules;
  private final ImmutableList<Creature> party;
  private final String[] accounts;
  private final Limbo limbo;
  private final Draws draws = Rng.of(1).draws();

  /** Built from sorted rows, since a million players' commands would take longer than the run. */
  CrowdedLimbo(int size) {
    LimboPack pack = Packs.standard(new LimboPackType());
    rules =
        new LimboRules(
            new LimboPack.Builder().from(pack).nodes(new NodeWeights(1, 0, 0, 0, 0)).build());
    party = rules.bestiary().team(3, 20, Rng.of(1));
    accounts =
        IntStream.range(0, size).mapToObj(i -> "u" + (10_000_000 + i)).toArray(String[]::new);
    PSortedMap<String, LimboSession> sessions =
        map(
            size,
            i -> accounts[i],
            i ->
                new LimboSession(
                    "Player",
                    2_592_000_000L,
                    OptionalLong.of(0),
                    ImmutableMap.of(),
                    Optional.of(
                        new LimboRun(
                            (long) size + i, 0, circleOf(i), 0, party, Optional.empty()))));
    PSortedSet<LimboAlarm> alarms =
        set(
            2 * size,
            i ->
                i < size
                    ? new LimboAlarm(600_000, LimboAlarm.Kind.IDLE, accounts[i])
                    : new LimboAlarm(2_592_000_000L, LimboAlarm.Kind.SESSION, accounts[i - size]));
    Remains remains =
        new Remains(
            byCircle(
                size, i -> new Echo(i, accounts[i], "Player", circleOf(i), 0, "Alas.", 1, false)),
            set(size, i -> new Thanks(i, accounts[(i + 1) % size])),
            byCircle(size, i -> new LostSoul(i, accounts[i], "Player", circleOf(i), party.get(0))),
            set(size, i -> new Descent(i, circleOf(i), i % 72, 0, 0, 0)));
    limbo =
        new Limbo(
            Rng.of(1),
            0,
            2L * size,
            0,
            sessions,
            map(CIRCLES, i -> i + 1, i -> inCircle(size, i)),
            0,
            remains,
            TreePMap.empty(),
            TreePMap.empty(),
            alarms);
    // The rows were made in bursts; a server's would have settled long ago.
    System.gc();
  }

  Object death() {
    int player = draws.below(accounts.length);
    RunReport report = new RunReport(circleOf(player), draws.below(72), 0, party);
    return rules
        .step(
            limbo,
            new LimboCommand.Die(
                accounts[player], (long) accounts.length + player, report, Optional.empty()),
            NOW)
        .orThrow();
  }

  Object thanks() {
    int echo = draws.below(accounts.length);
    int player = (echo + 2 + draws.below(accounts.length - 2)) % accounts.length;
    return rules
        .step(limbo, new LimboCommand.Thank(accounts[player], echo, circleOf(echo)), NOW)
        .orThrow();
  }

  Object summary() {
    return rules.presence(limbo, NOW);
  }

  Object echoNode() {
    int player = draws.below(accounts.length);
    RunReport report = new RunReport(5, 1, 0, party);
    return rules
        .step(
            limbo,
            new LimboCommand.EnterNode(
                accounts[player], (long) accounts.length + player, report, false),
            NOW)
        .orThrow();
  }

  private static int circleOf(int player) {
    return 1 + player % CIRCLES;
  }

  private static int inCircle(int size, int index) {
    return (size - index + CIRCLES - 1) / CIRCLES;
  }

  private static <T> PSortedMap<Integer, PSortedMap<Long, T>> byCircle(
      int size, IntFunction<T> row) {
    return map(
        CIRCLES,
        c -> c + 1,
        c -> map(inCircle(size, c), i -> (long) CIRCLES * i + c, i -> row.apply(CIRCLES * i + c)));
  }

  private static <K extends Comparable<K>, V> PSortedMap<K, V> map(
      int size, IntFunction<K> key, IntFunction<V> value) {
    ImmutableSortedMap.Builder<K, V> rows = ImmutableSortedMap.naturalOrder();
    IntStream.range(0, size).forEach(i -> rows.put(key.apply(i), value.apply(i)));
    return TreePMap.fromSortedMap(rows.buildOrThrow());
  }

  private static <T extends Comparable<T>> PSortedSet<T> set(int size, IntFunction<T> row) {
    return TreePSet.fromSortedSet(
        ImmutableSortedSet.copyOf(IntStream.range(0, size).mapToObj(row).toList()));
  }
}
