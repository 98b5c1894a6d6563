package dev.azar.duel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The score of a win, and its rank. */
final class ScoreTable {
  private final Scoring scoring;
  private final ImmutableList<ImmutableList<ScoreBand>> bands;
  private final ImmutableList<Rank> ranks;

  ScoreTable(DuelPack pack, Faults faults) {
    this.scoring = pack.scoring();
    this.ranks = pack.ranks();
    this.bands =
        Stream.of(Counter.values())
            .map(
                counter ->
                    pack.scoreBands().stream()
                        .filter(band -> band.counter() == counter)
                        .collect(toImmutableList()))
            .collect(toImmutableList());
    Map<Counter, Integer> reached = new EnumMap<>(Counter.class);
    for (int i = 0; i < pack.scoreBands().size(); i++) {
      ScoreBand band = pack.scoreBands().get(i);
      Integer before = reached.put(band.counter(), band.from());
      if (before != null && band.from() <= before) {
        faults.add(
            "scoreBands[" + i + "].from",
            "must be above " + before + ", where the band before begins.");
      }
    }
    faults.check(!ranks.isEmpty(), "ranks", "a pack needs at least one rank.");
    UniqueKeys<String> names = new UniqueKeys<>();
    for (int i = 0; i < ranks.size(); i++) {
      String name = ranks.get(i).name();
      names.claim(
          Names.folded(name), "ranks[" + i + "].name", faults, "two ranks are called %s", name);
      if (i > 0 && ranks.get(i).from() <= ranks.get(i - 1).from()) {
        faults.add(
            "ranks[" + i + "].from",
            "must be above " + ranks.get(i - 1).from() + ", where the rank before begins.");
      }
    }
  }

  int score(Ending ending, ToIntFunction<Counter> counts) {
    int score = scoring.of(ending);
    for (Counter counter : Counter.values()) {
      score += value(counter, counts.applyAsInt(counter));
    }
    return score;
  }

  private int value(Counter counter, int count) {
    List<ScoreBand> own = bands.get(counter.ordinal());
    int value = 0;
    for (int i = 0; i < own.size() && own.get(i).from() <= count; i++) {
      value = own.get(i).value();
    }
    return value;
  }

  Rank rank(int score) {
    int place = ranks.size() - 1;
    while (place > 0 && score < ranks.get(place).from()) {
      place--;
    }
    return ranks.get(place);
  }
}
