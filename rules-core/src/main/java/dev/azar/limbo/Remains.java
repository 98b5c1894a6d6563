package dev.azar.limbo;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * What the dead have left: the only part of Limbo that grows.
 *
 * @param echoes by circle, then by id
 * @param souls the unclaimed, by circle, then by id
 */
public record Remains(
    PSortedMap<Integer, PSortedMap<Long, Echo>> echoes,
    PSortedSet<Thanks> thanks,
    PSortedMap<Integer, PSortedMap<Long, LostSoul>> souls,
    PSortedSet<Descent> leaderboard) {
  /** Before anyone has died. */
  public static final Remains NONE =
      new Remains(TreePMap.empty(), TreePSet.empty(), TreePMap.empty(), TreePSet.empty());

  /** Indexes any circle's Echoes that come as a plain map, as they do from a save. */
  public Remains {
    for (Map.Entry<Integer, PSortedMap<Long, Echo>> circle : echoes.entrySet()) {
      if (!(circle.getValue() instanceof RankedEchoes)) {
        echoes = echoes.plus(circle.getKey(), RankedEchoes.of(circle.getValue()));
      }
    }
  }

  /** The Echo with this id. */
  public Optional<Echo> echo(long id) {
    for (PSortedMap<Long, Echo> circle : echoes.values()) {
      Echo echo = circle.get(id);
      if (echo != null) {
        return Optional.of(echo);
      }
    }
    return Optional.empty();
  }

  Optional<Echo> echo(long id, int circle) {
    return Optional.ofNullable(shelf(echoes, circle).get(id));
  }

  boolean hasSoul(int circle, long id) {
    return shelf(souls, circle).containsKey(id);
  }

  Remains with(Echo echo) {
    return with(echo, thanks);
  }

  Remains with(Echo echo, PSortedSet<Thanks> allThanks) {
    return new Remains(
        echoes.plus(echo.circle(), shelf(echoes, echo.circle()).plus(echo.id(), echo)),
        allThanks,
        souls,
        leaderboard);
  }

  Remains with(Thanks given) {
    return new Remains(echoes, thanks.plus(given), souls, leaderboard);
  }

  Remains with(LostSoul soul) {
    return new Remains(
        echoes,
        thanks,
        souls.plus(soul.circle(), shelf(souls, soul.circle()).plus(soul.id(), soul)),
        leaderboard);
  }

  Remains with(Descent descent) {
    return new Remains(echoes, thanks, souls, leaderboard.plus(descent));
  }

  Remains withoutSoul(int circle, long id) {
    PSortedMap<Long, LostSoul> left = shelf(souls, circle).minus(id);
    return new Remains(
        echoes,
        thanks,
        left.isEmpty() ? souls.minus(circle) : souls.plus(circle, left),
        leaderboard);
  }

  /** The rows of each circle within reach of this one. */
  static <T> List<PSortedMap<Long, T>> near(
      PSortedMap<Integer, PSortedMap<Long, T>> rows, int circle, int reach) {
    return IntStream.rangeClosed(circle - reach, circle + reach)
        .mapToObj(near -> shelf(rows, near))
        .toList();
  }

  private static <T> PSortedMap<Long, T> shelf(
      PSortedMap<Integer, PSortedMap<Long, T>> rows, int circle) {
    return rows.getOrDefault(circle, TreePMap.empty());
  }
}
