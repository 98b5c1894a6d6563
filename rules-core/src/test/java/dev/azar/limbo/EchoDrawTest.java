package dev.azar.limbo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

class EchoDrawTest {
  @Test
  void aDrawThatStopsEarlyHearsTheEchoThatTheRuleNames() {
    Predicate<Echo> others = echo -> !echo.account().equals("u0");
    for (int seed = 0; seed < 400; seed++) {
      Rng rng = Rng.of(seed);
      Draws draws = rng.fork(-1).draws();
      // Few rolls, thanks and times make ties common.
      int highestRoll = draws.between(1, 6);
      RankedEchoes first = RankedEchoes.of(TreePMap.empty());
      RankedEchoes second = first;
      for (int i = draws.below(40); i > 0; i--) {
        long id = draws.below(24);
        Echo echo =
            new Echo(
                id, "u" + draws.below(3), "A", 1, draws.below(4), "Alas.", draws.below(4), false);
        first = id % 2 == 0 ? first.plus(id, echo) : first;
        second = id % 2 == 0 ? second : second.plus(id, echo);
      }

      EchoDraw draw = new EchoDraw(highestRoll, others, rng);
      draw.considerRanked(first.favouritesFirst());
      draw.considerRanked(second.favouritesFirst());

      Optional<Echo> byTheRule =
          first.plusAll(second).values().stream()
              .filter(others)
              .min(
                  Comparator.<Echo>comparingInt(
                          echo ->
                              -(echo.thanks() + 1)
                                  * rng.fork(echo.id()).draws().below(highestRoll + 1))
                      .thenComparingLong(Echo::diedAtMillis)
                      .thenComparingLong(Echo::id));
      assertThat(draw.winner()).as("seed %s", seed).isEqualTo(byTheRule);
    }
  }

  @Test
  void aDrawAmongEqualsVisitsAboutAsManyEchoesAsThereAreRolls() {
    // The first roll of 999 ends a draw, and takes 1,000 rolls on average.
    assertThat(meanVisits(echoes(30_000, id -> 0))).isBetween(600L, 1_500L);
  }

  @Test
  void aPopularEchoEndsMostDrawsAtOnce() {
    assertThat(meanVisits(echoes(30_000, id -> id == 20_000 ? 500 : 0))).isLessThan(50);
  }

  @Test
  void echoNodesDoNotReadTheWholeCircleAgain() {
    AtomicLong rowsRead = new AtomicLong();
    TestServer server = new TestServer();
    Limbo empty = server.limbo;
    Remains none = empty.remains();
    Remains remains =
        new Remains(
            none.echoes().plus(1, counting(echoes(2_000, id -> 0), rowsRead)),
            none.thanks(),
            none.souls(),
            none.leaderboard());
    server.limbo =
        new Limbo(
            empty.rng(),
            0,
            2_000,
            0,
            empty.sessions(),
            empty.activeByCircle(),
            0,
            remains,
            empty.queue(),
            empty.bouts(),
            empty.alarms());

    for (int i = 0; i < 20; i++) {
      server.reach(NodeKind.ECHO, "ana", 1, TestServer.party(10));
    }

    assertThat(server.told("ana", LimboNews.EchoHeard.class)).hasSize(20);
    assertThat(rowsRead.get()).isEqualTo(2_000);
  }

  private static long meanVisits(PSortedMap<Long, Echo> echoes) {
    AtomicLong visits = new AtomicLong();
    Iterable<Echo> counted =
        Iterables.transform(
            RankedEchoes.of(echoes).favouritesFirst(),
            echo -> {
              visits.incrementAndGet();
              return echo;
            });
    for (int seed = 0; seed < 100; seed++) {
      new EchoDraw(999, echo -> true, Rng.of(seed)).considerRanked(counted);
    }
    return visits.get() / 100;
  }

  private static PSortedMap<Long, Echo> echoes(int count, IntUnaryOperator thanks) {
    PSortedMap<Long, Echo> echoes = TreePMap.empty();
    for (int id = 0; id < count; id++) {
      echoes =
          echoes.plus(
              (long) id, new Echo(id, "u" + id, "A", 1, id, "Alas.", thanks.applyAsInt(id), false));
    }
    return echoes;
  }

  /** The same map, which adds its size to the count each time that all its rows are asked for. */
  @SuppressWarnings("unchecked")
  private static PSortedMap<Long, Echo> counting(PSortedMap<Long, Echo> rows, AtomicLong read) {
    return (PSortedMap<Long, Echo>)
        Proxy.newProxyInstance(
            EchoDrawTest.class.getClassLoader(),
            new Class<?>[] {PSortedMap.class},
            (proxy, method, arguments) -> {
              Object result = method.invoke(rows, arguments);
              read.addAndGet(result instanceof Collection<?> all ? all.size() : 0);
              return result;
            });
  }
}
