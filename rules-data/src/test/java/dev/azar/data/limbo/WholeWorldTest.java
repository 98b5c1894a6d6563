package dev.azar.data.limbo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.azar.data.Json;
import dev.azar.data.LoadedWorld;
import dev.azar.data.testkit.GameArbitraries;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.World;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboNews;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.LimboWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import org.junit.jupiter.api.Test;

class WholeWorldTest {
  private static final LimboWorld WORLD = new LimboWorld(TestServer.PACK);
  private static final LimboRules RULES = WORLD.machine();

  /** Sampled commands, and the server that took those it could. */
  private record Day(List<World.Timed<LimboCommand>> commands, TestServer server) {
    static Day of(long seed, int length) {
      return of(seed, IntStream.range(0, length).mapToObj(Rng.of(seed)::fork).toList());
    }

    static Day of(long seed, List<Rng> samples) {
      Day day = new Day(new ArrayList<>(), new TestServer(RULES, seed));
      for (Rng sample : samples) {
        World.Timed<LimboCommand> next = WORLD.sample(day.server.limbo, day.server.now, sample);
        day.commands.add(next);
        deliver(day.server, next);
      }
      day.server.pass(0);
      return day;
    }
  }

  private static void deliver(TestServer server, World.Timed<LimboCommand> next) {
    server.now = next.atMillis();
    if (server.refusal(next.command()).equals("accepted")) {
      server.send(next.command());
    }
  }

  /** One seed for each command, so that a failure shrinks to a short day. */
  @Provide
  Arbitrary<List<Rng>> days() {
    return GameArbitraries.seeds()
        .list()
        .ofMaxSize(500)
        .withSizeDistribution(RandomDistribution.uniform())
        .withoutEdgeCases();
  }

  @Property(seed = "1", tries = 12)
  void anyPatternOfTicksSavesAndRestartsGivesTheSameHistory(
      @ForAll("days") List<Rng> samples, @ForAll long seed) {
    Day plain = Day.of(seed, samples);
    TestServer fussy = new TestServer(RULES, seed);
    Draws draws = Rng.of(~seed).draws();
    for (World.Timed<LimboCommand> next : plain.commands()) {
      while (draws.percent(50)) {
        fussy.pass((next.atMillis() - fussy.now) * draws.below(101) / 100);
        if (draws.percent(15)) {
          Limbo loaded = Json.read(Json.write(fussy.limbo), Limbo.class);
          fussy.limbo = loaded.bouts().isEmpty() ? RULES.restart(loaded).state() : loaded;
        }
      }
      deliver(fussy, next);
    }
    fussy.pass(0);

    assertThat(fussy.history).isEqualTo(plain.server().history);
    assertThat(fussy.limbo).isEqualTo(plain.server().limbo);
    assertThat(fussy.history).isSortedAccordingTo(Comparator.comparingLong(LimboEvent::atMillis));
  }

  @Test
  void noNewsSummaryOrLeaderboardHoldsAnAccountOrWhereALivingPlayerIs() {
    TestServer server = Day.of(0, 300).server();
    LongStream.range(1, 15)
        .forEach(seed -> server.history.addAll(Day.of(seed, 300).server().history));
    List<LimboNews> news = Lists.transform(server.history, LimboEvent::news);

    assertThat(news.stream().<Class<?>>map(Object::getClass).distinct())
        .containsExactlyInAnyOrder(LimboNews.class.getPermittedSubclasses());
    assertThat(Json.write(news) + Json.write(RULES.leaderboard(server.limbo)))
        .doesNotContainPattern("\\bu[0-9]\\b");
    assertThat(Json.write(server.presence()))
        .matches("\\{\"byCircle\":\\{[\"0-9:,]*},\"total\":\\d+,\"recentDeaths\":\\d+}");
    assertThat(server.history)
        .allMatch(event -> event.to().isEmpty() == event.news() instanceof LimboNews.BellRang);
    assertThat(news)
        .filteredOn(one -> Json.write(one).contains("\"circle\":"))
        .allMatch(one -> one instanceof LimboNews.BellRang || one instanceof LimboNews.EchoHeard);
  }

  @Test
  void theWorldObeysTheLaws() {
    assertThat(LoadedWorld.of("limbo").checkLaws(Map.of(), Rng.of(1), 200)).isEmpty();
  }
}
