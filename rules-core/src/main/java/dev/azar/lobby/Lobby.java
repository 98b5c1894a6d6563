package dev.azar.lobby;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * The host's state: every account and every open room. A step costs O(log n) in both.
 *
 * @param clock the time of the last change; an earlier command counts as arriving then
 * @param alarms the index of {@link Room#wakeAt}
 */
public record Lobby(
    long clock,
    PSortedMap<String, Player> players,
    PSortedMap<String, Room> rooms,
    PSortedSet<Alarm> alarms) {
  /** No accounts and no rooms. */
  public static final Lobby EMPTY =
      new Lobby(0, TreePMap.empty(), TreePMap.empty(), TreePSet.empty());

  /** When a room must next be looked at. Alarms sort by time, then by room id. */
  public record Alarm(long at, String room) implements Comparable<Alarm> {
    @Override
    public int compareTo(Alarm other) {
      return at != other.at ? Long.compare(at, other.at) : room.compareTo(other.room);
    }
  }

  /**
   * A lobby, or the part of one that a step needs, from the rows of a database. Throws if a row
   * comes twice, or a room seats someone who is not among the players.
   */
  public static Lobby of(long clock, Collection<Player> players, Collection<Room> rooms) {
    PSortedMap<String, Player> known = byId("account", players, Player::id);
    PSortedSet<Alarm> alarms = TreePSet.empty();
    for (Room room : rooms) {
      for (String player : room.players()) {
        checkArgument(
            known.containsKey(player), "room %s seats %s, who has no account", room.id(), player);
      }
      if (room.wakeAt().isPresent()) {
        alarms = alarms.plus(new Alarm(room.wakeAt().getAsLong(), room.id()));
      }
    }
    return new Lobby(clock, known, byId("room", rooms, Room::id), alarms);
  }

  Player player(String id) {
    return requireNonNull(players.get(id), id);
  }

  Room room(String id) {
    return requireNonNull(rooms.get(id), id);
  }

  Lobby with(Player player, long now) {
    return new Lobby(now, players.plus(player.id(), player), rooms, alarms);
  }

  Lobby with(Room room, long now) {
    PSortedSet<Alarm> next = alarmsWithout(room.id());
    if (room.wakeAt().isPresent()) {
      next = next.plus(new Alarm(room.wakeAt().getAsLong(), room.id()));
    }
    return new Lobby(now, players, rooms.plus(room.id(), room), next);
  }

  Lobby withoutRoom(String id, long now) {
    return new Lobby(now, players, rooms.minus(id), alarmsWithout(id));
  }

  private PSortedSet<Alarm> alarmsWithout(String id) {
    Room room = rooms.get(id);
    return room == null || room.wakeAt().isEmpty()
        ? alarms
        : alarms.minus(new Alarm(room.wakeAt().getAsLong(), id));
  }

  private static <T> PSortedMap<String, T> byId(
      String kind, Collection<T> rows, Function<T, String> idOf) {
    SortedMap<String, T> byId = new TreeMap<>();
    for (T row : rows) {
      String id = idOf.apply(row);
      checkArgument(byId.put(id, row) == null, "%s %s is listed twice", kind, id);
    }
    return TreePMap.from(byId);
  }
}
