package dev.azar.sim.limbo;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboNews;
import dev.azar.sim.Group;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Recorder;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Counts what the players of one day were told, for the whole server and for each circle. */
final class DayRecorder {
  record Metrics(
      Metric echoReal,
      Metric echoTop,
      Metric soulReal,
      Metric matched,
      Metric waited,
      Metric deaths,
      ImmutableList<Group> circles) {
    static Metrics declare(Plan plan, int circles) {
      return new Metrics(
          plan.share("echo.real", "Echo nodes that show a player's Echo"),
          plan.share("echo.top", "Views taken by a circle's most heard Echo"),
          plan.share("soul.real", "Soul nodes that show a player's soul"),
          plan.share("coliseum.matched", "Coliseum entries that meet a player"),
          plan.ratio("coliseum.wait", "Seconds in the queue before a fight"),
          plan.mean("deaths", "Deaths in the day"),
          IntStream.rangeClosed(1, circles)
              .mapToObj(circle -> plan.group("circle " + circle))
              .collect(toImmutableList()));
    }
  }

  private final Metrics metrics;
  private final Recorder out;
  private final SortedMap<Integer, Multiset<Long>> viewsByCircle = new TreeMap<>();
  private final Map<String, Long> queuedAt = new HashMap<>();
  private int deaths;

  DayRecorder(Metrics metrics, Recorder out) {
    this.metrics = metrics;
    this.out = out;
  }

  void count(String account, int circle, LimboEvent event) {
    LimboNews news = event.news();
    if (news instanceof LimboNews.EchoHeard echo) {
      add(metrics.echoReal(), circle, 1, 1);
      viewsByCircle.computeIfAbsent(circle, unused -> TreeMultiset.create()).add(echo.echo());
    } else if (news instanceof LimboNews.VoiceHeard) {
      add(metrics.echoReal(), circle, 0, 1);
    } else if (news instanceof LimboNews.SoulFound || news instanceof LimboNews.OrphanFound) {
      add(metrics.soulReal(), circle, news instanceof LimboNews.SoulFound ? 1 : 0, 1);
    } else if (news instanceof LimboNews.Queued) {
      queuedAt.put(account, event.atMillis());
    } else if (news instanceof LimboNews.FightBegan fight) {
      add(metrics.matched(), circle, fight.spectre() ? 0 : 1, 1);
      add(
          metrics.waited(),
          circle,
          event.atMillis() - requireNonNull(queuedAt.remove(account)),
          1000);
    } else if (news instanceof LimboNews.RunEnded ended && ended.died()) {
      deaths++;
    }
  }

  void close() {
    viewsByCircle.forEach(
        (circle, views) ->
            add(
                metrics.echoTop(),
                circle,
                views.entrySet().stream().mapToInt(Multiset.Entry::getCount).max().orElseThrow(),
                views.size()));
    out.record(metrics.deaths(), deaths);
  }

  private void add(Metric ratio, int circle, long numerator, long denominator) {
    out.record(ratio, numerator, denominator);
    out.record(ratio.in(metrics.circles().get(circle - 1)), numerator, denominator);
  }
}
