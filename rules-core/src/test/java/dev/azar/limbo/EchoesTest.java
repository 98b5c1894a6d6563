package dev.azar.limbo;

import static dev.azar.limbo.TestServer.party;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EchoesTest {
  private static final LimboDecisions DECISIONS = TestServer.RULES.decisions();
  private final TestServer server = new TestServer();

  private static Echo row(long id, long diedAt, int thanks) {
    return new Echo(id, "dead", "Dead", 3, diedAt, "Alas.", thanks, false);
  }

  @ParameterizedTest
  @CsvSource({"2,false", "3,true", "4,true", "5,true", "6,false"})
  void anEchoCarriesOneCircle(int circle, boolean heard) {
    long echo = server.die("id-Ana", 4);
    server.reach(NodeKind.ECHO, "bea", circle, party(10));

    assertThat(
            server
                .latest()
                .equals(
                    new LimboNews.EchoHeard(echo, "Ana", 4, "I came this far, and no farther.", 0)))
        .isEqualTo(heard);
  }

  @Test
  void withOnlyOnesOwnEchoNearOneOfFourVoicesSpeaksAndSaysThatItIsOwnerless() {
    server.die("ana", 4);
    IntStream.range(0, 40).forEach(i -> server.reach(NodeKind.ECHO, "ana", 4, party(10)));
    List<LimboNews.VoiceHeard> voices = server.told("ana", LimboNews.VoiceHeard.class);

    assertThat(voices)
        .hasSize(40)
        .allMatch(
            voice ->
                voice.signature().equals("An ownerless voice")
                    && voice.notice().startsWith("Nobody is behind"));
    assertThat(voices.stream().map(LimboNews.VoiceHeard::text).distinct()).hasSize(4);
  }

  @Test
  void oneThanksBeatsNoneThreeTimesInFour() {
    List<Echo> rows = List.of(row(1, 0, 0), row(2, 1, 1));
    long wins =
        LongStream.range(0, 200_000)
            .filter(seed -> DECISIONS.echo(rows, "ana", 3, Rng.of(seed)).orElseThrow().id() == 2)
            .count();

    // 2b > a for 749,500 of the million pairs of rolls; 3.3 standard deviations is 0.0032.
    assertThat(wins / 200_000.0).isBetween(0.7463, 0.7527);
  }

  @Test
  void aTieGoesToTheOldestAndThenTheLowerId() {
    LimboDecisions coin =
        new LimboRules(new LimboPack.Builder().from(TestServer.PACK).echoRoll(1).build())
            .decisions();

    for (List<Echo> rows :
        List.of(List.of(row(1, 9, 0), row(2, 5, 0)), List.of(row(3, 5, 0), row(2, 5, 0)))) {
      long wins =
          LongStream.range(0, 4000)
              .filter(seed -> coin.echo(rows, "ana", 3, Rng.of(seed)).orElseThrow().id() == 2)
              .count();
      // With rolls of 0 or 1, the favoured one loses only 0 against 1.
      assertThat(wins).isBetween(2910L, 3090L);
    }
  }

  @Property(seed = "1", tries = 200)
  void theOrderOfTheRowsNeverMatters(
      @ForAll @Size(min = 1, max = 300) List<@IntRange(max = 2) Integer> deaths,
      @ForAll @Size(max = 30) List<@IntRange(min = 1, max = 9) Integer> circles,
      @ForAll long seed) {
    Draws draws = Rng.of(seed).draws();
    List<Echo> echoes =
        IntStream.range(0, deaths.size()).mapToObj(id -> row(id, deaths.get(id), 0)).toList();
    // The last soul is always within reach.
    List<LostSoul> souls =
        IntStream.rangeClosed(0, circles.size())
            .mapToObj(
                id ->
                    new LostSoul(
                        id, "dead", "Dead", Iterables.get(circles, id, 5), TestServer.creature(5)))
            .toList();

    assertThat(DECISIONS.echo(draws.shuffled(echoes), "ana", 3, Rng.of(seed)))
        .isPresent()
        .isEqualTo(DECISIONS.echo(echoes, "ana", 3, Rng.of(seed)));
    assertThat(DECISIONS.soul(draws.shuffled(souls), "ana", 5, Rng.of(seed)))
        .isPresent()
        .isEqualTo(DECISIONS.soul(souls, "ana", 5, Rng.of(seed)));
  }

  @Test
  void anAccountThanksAnEchoOnceForEverAndNeverItsOwn() {
    long echo = server.die("ana", 4);
    server.signIn("bea");
    server.send(new LimboCommand.Thank("bea", echo, 4));
    assertThat(server.latest()).isEqualTo(new LimboNews.Thanked(echo, 1));
    assertThat(server.refusal(new LimboCommand.Thank("ana", echo, 4))).isEqualTo("limbo.own-echo");
    assertThat(server.refusal(new LimboCommand.Thank("bea", echo + 1, 4)))
        .isEqualTo("limbo.no-such-echo");

    server.send(new LimboCommand.Rewrite("ana", echo, new CleanText("Second thoughts.")));
    server.pass(31 * TestServer.DAY);
    server.signIn("bea");
    assertThat(server.refusal(new LimboCommand.Thank("bea", echo, 4)))
        .isEqualTo("limbo.already-thanked");
    assertThat(server.limbo.remains().echo(echo).orElseThrow().thanks()).isOne();
  }

  @Test
  void anEpitaphIsRewrittenOncePerRunByItsAuthorAndReplacesTheOld() {
    long first = server.die("ana", 4);
    long second = server.die("ana", 2);
    server.signIn("bea");
    CleanText text = new CleanText("Second thoughts.");

    assertThat(server.refusal(new LimboCommand.Rewrite("bea", first, text)))
        .isEqualTo("limbo.not-your-echo");
    server.send(new LimboCommand.Rewrite("ana", first, text));
    assertThat(server.latest()).isEqualTo(new LimboNews.Rewritten(first, "Second thoughts."));
    assertThat(server.refusal(new LimboCommand.Rewrite("ana", first, text)))
        .isEqualTo("limbo.already-rewritten");
    assertThat(server.refusal(new LimboCommand.Rewrite("ana", second, text))).isEqualTo("accepted");
    assertThat(server.rules.leaderboard(server.limbo))
        .extracting(LeaderboardEntry::epitaph)
        .containsExactly("Second thoughts.", "I came this far, and no farther.");
  }

  @Test
  void eachAccountsThanksOfEachEchoCountsOnItsOwn() {
    long first = server.die("ana", 4);
    long second = server.die("ana", 4);
    server.signIn("bea");
    server.signIn("cid");
    server.send(new LimboCommand.Thank("bea", first, 4));
    server.send(new LimboCommand.Thank("bea", second, 4));
    server.send(new LimboCommand.Thank("cid", first, 4));

    assertThat(server.told("bea", LimboNews.Thanked.class))
        .containsExactly(new LimboNews.Thanked(first, 1), new LimboNews.Thanked(second, 1));
    assertThat(server.latest()).isEqualTo(new LimboNews.Thanked(first, 2));
  }
}
