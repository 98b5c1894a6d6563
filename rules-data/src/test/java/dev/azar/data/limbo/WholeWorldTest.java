package dev.azar.data.limbo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.azar.data.Json;
import dev.azar.data.LoadedWorld;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.World;
import dev.azar.limbo.CleanText;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboNews;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.LimboSession;
import dev.azar.limbo.LimboWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WholeWorldTest {
  private static final LimboWorld WORLD = new LimboWorld(TestServer.PACK);
  private static final LimboRules RULES = WORLD.machine();

  /** Sampled commands, and the server that took those it could. */
  private record Day(List<World.Timed<LimboCommand>> commands, TestServer server) {
    static Day of(long seed, int length) {
      Day day = new Day(new ArrayList<>(), new TestServer(RULES, seed));
      while (day.commands.size() < length) {
        World.Timed<LimboCommand> next =
            WORLD.sample(day.server.limbo, day.server.now, Rng.of(seed).fork(day.commands.size()));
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

  @Property(seed = "1", tries = 10)
  void anyPatternOfTicksSavesAndRestartsGivesTheSameHistory(@ForAll long seed) {
    Day plain = Day.of(seed, 300);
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

  @Property(seed = "1", tries = 30)
  void theSummaryEqualsACountOfTheSessionsAndTheBells(@ForAll long seed) {
    TestServer server = Day.of(seed, 200).server();
    Map<Integer, Integer> counted = new TreeMap<>();
    for (LimboSession session : server.limbo.sessions().values()) {
      if (session.seenAtMillis().orElse(0) > server.now - 10 * TestServer.MINUTE) {
        session.run().ifPresent(run -> counted.merge(run.circle(), 1, Integer::sum));
      }
    }

    assertThat(server.presence().byCircle()).isEqualTo(counted);
    assertThat(server.history)
        .filteredOn(
            event ->
                event.news() instanceof LimboNews.BellRang
                    && event.atMillis() > server.now - 60 * TestServer.MINUTE)
        .hasSize(server.presence().recentDeaths());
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

  @Test
  void aReplayTellsALifeInWordsAndSaysWhomEachReaches() {
    TestServer server = new TestServer();
    long run = server.die("id-Ana", 3);
    server.send(new LimboCommand.Rewrite("id-Ana", run, new CleanText("Run.")));
    server.pass(30 * TestServer.DAY);

    assertThat(Lists.transform(server.history, WORLD::tell))
        .containsExactly(
            "To id-Ana: You are signed in.",
            "To id-Ana: Run 0 begins.",
            "To id-Ana: Run 0 ends in death.",
            "To everyone: The bell rings for Ana, in circle 3.",
            "To id-Ana: Your epitaph is now \"Run.\"",
            "To id-Ana: Your session has expired.");
  }
}
