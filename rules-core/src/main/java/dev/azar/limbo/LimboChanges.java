package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.pcollections.PSortedMap;

/**
 * What a host writes to its store after a step; see {@link LimboRows}.
 *
 * @param header replaces the one header
 * @param sessions by account
 * @param echoes by id; none is ever deleted
 * @param thanks those to add
 * @param descents those to add
 */
public record LimboChanges(
    LimboHeader header,
    Table<String, LimboSession> sessions,
    Table<Long, Bout> bouts,
    Table<Long, Echo> echoes,
    Table<Long, LostSoul> souls,
    ImmutableList<LimboAlarm> alarmsSet,
    ImmutableList<LimboAlarm> alarmsCleared,
    ImmutableList<Thanks> thanks,
    ImmutableList<Descent> descents) {
  /** The rows of one table to insert or replace, and the keys of those to delete. */
  public record Table<K, V>(ImmutableMap<K, V> written, ImmutableList<K> deleted) {
    private static <K, V> Table<K, V> between(Map<K, V> before, Map<K, V> after) {
      return new Table<>(
          ImmutableMap.copyOf(
              Maps.filterEntries(after, row -> !row.getValue().equals(before.get(row.getKey())))),
          ImmutableList.copyOf(Sets.difference(before.keySet(), after.keySet())));
    }
  }

  /**
   * Returns what turns one state into the other. It reads every row of both. From {@link
   * Limbo#empty} it gives a whole world, which is how a save moves into a database.
   */
  public static LimboChanges between(Limbo before, Limbo after) {
    Remains was = before.remains();
    Remains is = after.remains();
    return new LimboChanges(
        LimboHeader.of(after),
        Table.between(before.sessions(), after.sessions()),
        Table.between(before.bouts(), after.bouts()),
        Table.between(byId(was.echoes()), byId(is.echoes())),
        Table.between(byId(was.souls()), byId(is.souls())),
        ImmutableList.copyOf(Sets.difference(after.alarms(), before.alarms())),
        ImmutableList.copyOf(Sets.difference(before.alarms(), after.alarms())),
        ImmutableList.copyOf(Sets.difference(is.thanks(), was.thanks())),
        ImmutableList.copyOf(Sets.difference(is.leaderboard(), was.leaderboard())));
  }

  private static <T> NavigableMap<Long, T> byId(PSortedMap<Integer, PSortedMap<Long, T>> byCircle) {
    NavigableMap<Long, T> rows = new TreeMap<>();
    byCircle.values().forEach(rows::putAll);
    return rows;
  }
}
