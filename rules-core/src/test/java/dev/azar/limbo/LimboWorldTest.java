package dev.azar.limbo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.azar.kernel.Generated;
import dev.azar.kernel.Rng;
import dev.azar.kernel.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class LimboWorldTest {
  private static final LimboWorld WORLD = new LimboWorld(TestServer.PACK);

  @Provide
  Arbitrary<List<Integer>> days() {
    return Generated.picks(400);
  }

  @Property(seed = "1", tries = 30)
  void theSummaryEqualsACountOfTheSessionsAndTheBells(@ForAll("days") List<Integer> day) {
    TestServer server = new TestServer();
    for (int pick : day) {
      World.Timed<LimboCommand> next = WORLD.sample(server.limbo, server.now, Rng.of(pick));
      server.now = next.atMillis();
      if (server.refusal(next.command()).equals("accepted")) {
        server.send(next.command());
      }
    }
    server.pass(0);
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
