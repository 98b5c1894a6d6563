package dev.azar.limbo;

import static dev.azar.limbo.TestServer.MINUTE;
import static dev.azar.limbo.TestServer.SECOND;
import static dev.azar.limbo.TestServer.party;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PresenceAndDeathTest {
  private final TestServer server = new TestServer();

  @Test
  void aPlayerIsActiveWithARunAndARequestInTheLastTenMinutes() {
    server.signIn("idler");
    server.reach(NodeKind.HOST, "ana", 3, party(10));
    server.begin("bea");
    server.now += 10 * MINUTE - 1;
    assertThat(server.presence()).isEqualTo(new Presence(ImmutableSortedMap.of(1, 1, 3, 1), 2, 0));

    assertThat(server.serve(new LimboCommand.Thank("ana", 99, 1)).refusal()).isPresent();
    server.now += 1;
    assertThat(server.presence()).isEqualTo(new Presence(ImmutableSortedMap.of(3, 1), 1, 0));

    server.now += 10 * MINUTE - 1;
    assertThat(server.presence().total()).isZero();
    server.send(new LimboCommand.Spend("bea", RateLimit.REQUESTS));
    assertThat(server.presence().byCircle()).isEqualTo(ImmutableSortedMap.of(1, 1));
  }

  @Test
  void aDeathCountsForAnHour() {
    server.die("ana", 2);
    server.now += 60 * MINUTE - 1;
    assertThat(server.presence()).isEqualTo(new Presence(ImmutableSortedMap.of(), 0, 1));
    server.now += 1;
    assertThat(server.presence().recentDeaths()).isZero();
  }

  @Test
  void aDeathRingsTheBellAndLeavesAnEchoASoulAndAnEntry() {
    long run = server.begin("id-Ana");
    server.now += 95 * SECOND + 999;
    server.send(
        new LimboCommand.Die(
            "id-Ana",
            run,
            new RunReport(4, 31, 12, party(18, 22)),
            Optional.of(new CleanText("Run."))));

    assertThat(server.told("anyone", LimboNews.class))
        .containsExactly(new LimboNews.BellRang("Ana", 4));
    assertThat(server.limbo.remains().echo(run))
        .contains(new Echo(run, "id-Ana", "Ana", 4, server.now, "Run.", 0, false));
    assertThat(server.limbo.remains().souls())
        .isEqualTo(
            ImmutableMap.of(
                4,
                ImmutableMap.of(
                    run, new LostSoul(run, "id-Ana", "Ana", 4, TestServer.creature(22)))));
    assertThat(server.rules.leaderboard(server.limbo))
        .containsExactly(new LeaderboardEntry("Ana", 4, 31, 12, 95, "Run."));
  }

  @Test
  void abandoningLeavesNothing() {
    server.reach(NodeKind.HOST, "ana", 5, party(30));
    server.send(new LimboCommand.Abandon("ana", server.run("ana").id()));

    assertThat(server.limbo.remains()).isEqualTo(Remains.NONE);
    assertThat(server.told("ana", LimboNews.BellRang.class)).isEmpty();
    assertThat(server.presence()).isEqualTo(new Presence(ImmutableSortedMap.of(), 0, 0));
  }

  @Test
  void aDeathReportedTwiceCountsOnceEvenAfterANewRunHasBegun() {
    long run = server.die("ana", 2);
    LimboCommand again =
        new LimboCommand.Die("ana", run, new RunReport(2, 0, 0, party(10)), Optional.empty());

    assertThat(server.refusal(again)).isEqualTo("limbo.no-such-run");
    server.begin("ana");
    assertThat(server.refusal(again)).isEqualTo("limbo.no-such-run");
  }

  @Test
  void theNodeWeightsAreThoseOfTheRules() {
    assertThat(weights(1, false)).containsExactly(7, 6, 0, 82);
    assertThat(weights(1, true)).containsExactly(7, 12, 0, 82);
    assertThat(weights(2, false)).containsExactly(7, 6, 5, 82);
    assertThat(weights(9, true)).containsExactly(7, 12, 5, 82);
  }

  @Test
  void theMachineDrawsNodesByThoseWeights() {
    long run = server.begin("ana");
    for (int node = 0; node < 10_600; node++) {
      server.send(
          new LimboCommand.EnterNode("ana", run, new RunReport(2, node, 0, party(10)), true));
    }
    Map<NodeKind, Long> drawn =
        server.told("ana", LimboNews.NodeDrawn.class).stream()
            .collect(Collectors.groupingBy(LimboNews.NodeDrawn::kind, Collectors.counting()));

    // 3.3 standard deviations about 700, 1,200 and 500.
    assertThat(drawn.get(NodeKind.ECHO)).isBetween(616L, 784L);
    assertThat(drawn.get(NodeKind.SOUL)).isBetween(1092L, 1308L);
    assertThat(drawn.get(NodeKind.COLISEUM)).isBetween(428L, 572L);
  }

  @Test
  void theLeaderboardGoesByCircleThenNodesThenWinsThenTheMoreRecent() {
    server.die("older", new RunReport(3, 20, 5, party(10)));
    server.die("deepest", new RunReport(4, 1, 0, party(10)));
    server.die("farmer", new RunReport(2, 99, 99, party(10)));
    server.die("wins", new RunReport(3, 20, 6, party(10)));
    server.die("nodes", new RunReport(3, 21, 0, party(10)));
    server.now += 1;
    server.die("newer", new RunReport(3, 20, 5, party(10)));

    assertThat(server.rules.leaderboard(server.limbo))
        .extracting(LeaderboardEntry::name)
        .containsExactly("deepest", "nodes", "wins", "newer", "older", "farmer");
  }

  @Test
  void theLeaderboardGivesFiftyByDefaultAndAHundredAtMost() {
    IntStream.range(0, 120).forEach(i -> server.die("ana", 1));

    assertThat(server.rules.leaderboard(server.limbo)).hasSize(50);
    assertThat(
            IntStream.of(-1, 99, 100, 101)
                .map(asked -> server.rules.leaderboard(server.limbo, asked).size()))
        .containsExactly(0, 99, 100, 100);
  }

  @Test
  void signingInAgainIsASignOfLife() {
    server.begin("ana");
    server.pass(11 * MINUTE);
    server.signIn("ana");

    assertThat(server.presence().total()).isOne();
  }

  @Test
  void aPlayerIsToldWhetherTheRunEndedInDeath() {
    long died = server.die("ana", 2);
    long abandoned = server.begin("ana");
    server.send(new LimboCommand.Abandon("ana", abandoned));

    assertThat(server.told("ana", LimboNews.RunEnded.class))
        .containsExactly(
            new LimboNews.RunEnded(died, true), new LimboNews.RunEnded(abandoned, false));
  }

  private List<Integer> weights(int circle, boolean shovel) {
    return IntStream.range(0, 4)
        .mapToObj(server.rules.decisions().nodes(circle, shovel)::weight)
        .toList();
  }
}
