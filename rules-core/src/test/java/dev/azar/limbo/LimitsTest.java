package dev.azar.limbo;

import static dev.azar.limbo.TestServer.DAY;
import static dev.azar.limbo.TestServer.MINUTE;
import static dev.azar.limbo.TestServer.party;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.kernel.Step;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  private final TestServer server = new TestServer();

  private String code(LimboCommand.ByPlayer command) {
    return server.serve(command).refusal().map(Step.Refused::code).orElse("accepted");
  }

  static Stream<Arguments> limits() {
    return Stream.of(
        Arguments.of(new LimboCommand.Abandon("ana", 7), 120, 500, "1 s"),
        Arguments.of(new LimboCommand.Thank("ana", 7, 2), 20, 3_000, "3 s"),
        Arguments.of(
            new LimboCommand.Rewrite("ana", 7, new CleanText("Again.")), 5, 12_000, "12 s"),
        Arguments.of(new LimboCommand.JoinQueue("ana"), 6, 10_000, "10 s"));
  }

  @ParameterizedTest
  @MethodSource("limits")
  void aBucketHoldsAMinutesTokensCountsRefusedRequestsAndSaysWhenToRetry(
      LimboCommand.ByPlayer refusedAnyway, int tokens, long refill, String wait) {
    server.signIn("ana");
    server.signIn("bea");
    for (int i = 0; i < tokens; i++) {
      assertThat(code(refusedAnyway)).isNotIn("accepted", "limbo.rate-limited");
    }
    LimboReply limited = server.serve(refusedAnyway);

    assertThat(limited.refusal())
        .contains(new Step.Refused<>("limbo.rate-limited", "Too fast. Try again in " + wait + "."));
    assertThat(limited.retryAtMillis()).hasValue(server.now + refill);
    assertThat(code(new LimboCommand.BeginRun("bea"))).isEqualTo("accepted");
    server.now += refill - 1;
    assertThat(code(refusedAnyway)).isEqualTo("limbo.rate-limited");
    server.now += 1;
    assertThat(code(refusedAnyway)).isNotEqualTo("limbo.rate-limited");
    assertThat(code(refusedAnyway)).isEqualTo("limbo.rate-limited");
  }

  @Test
  void neitherSigningInAgainNorWaitingOverfillsABucket() {
    server.signIn("ana");
    server.send(new LimboCommand.Spend("ana", RateLimit.EPITAPHS));
    server.now += 5 * MINUTE;
    IntStream.range(0, 5)
        .forEach(i -> server.send(new LimboCommand.Spend("ana", RateLimit.EPITAPHS)));
    server.signIn("ana");

    assertThat(server.refusal(new LimboCommand.Spend("ana", RateLimit.EPITAPHS)))
        .isEqualTo("limbo.rate-limited");
  }

  @Test
  void aSessionLastsThirtyDaysFromTheLastSignIn() {
    server.signIn("ana");
    long run = server.begin("bea");
    server.now += 30 * DAY - 1;
    assertThat(server.refusal(new LimboCommand.BeginRun("ana"))).isEqualTo("accepted");
    server.signIn("bea");

    server.now += 1;
    assertThat(server.refusal(new LimboCommand.BeginRun("ana"))).isEqualTo("limbo.no-session");
    assertThat(server.refusal(new LimboCommand.Abandon("bea", run))).isEqualTo("accepted");
  }

  @Test
  void onlyWhatTheDeadLeftOutlastsTheSessions() {
    long echo = server.die("ana", 2);
    server.queue("bea", 2, party(10));
    server.queue("cid", 2, party(10));
    server.queue("dan", 9, party(10));
    assertThat(code(new LimboCommand.Thank("bea", echo, 2))).isEqualTo("accepted");
    Limbo busy = server.limbo;

    server.pass(10 * MINUTE);
    assertThat(server.limbo.sessions().values())
        .hasSize(4)
        .allMatch(session -> session.buckets().isEmpty() && session.seenAtMillis().isEmpty());
    server.pass(30 * DAY);
    Limbo empty = Limbo.empty(busy.rng());
    assertThat(server.limbo)
        .isEqualTo(
            new Limbo(
                busy.rng(),
                server.now,
                4,
                3,
                empty.sessions(),
                empty.activeByCircle(),
                0,
                busy.remains(),
                empty.queue(),
                empty.bouts(),
                empty.alarms()));
  }

  @Test
  void anUnknownAccountIsRefusedAndLeavesNoTrace() {
    server.pass(1);
    Limbo before = server.limbo;

    assertThat(code(new LimboCommand.BeginRun("stranger"))).isEqualTo("limbo.no-session");
    assertThat(code(new LimboCommand.Spend("stranger", RateLimit.THANKS)))
        .isEqualTo("limbo.no-session");
    assertThat(server.refusal(new LimboCommand.Disconnect("stranger")))
        .isEqualTo("limbo.no-session");
    assertThat(server.limbo).isEqualTo(before);
  }

  @Test
  void aRepeatedCommandIsRefused() {
    server.reach(NodeKind.HOST, "ana", 1, party(5));
    LimboRun run = server.run("ana");

    assertThat(server.refusal(new LimboCommand.BeginRun("ana"))).isEqualTo("limbo.run-in-progress");
    assertThat(
            server.refusal(
                new LimboCommand.EnterNode(
                    "ana", run.id(), new RunReport(1, run.node(), 0, party(5)), true)))
        .isEqualTo("limbo.node-entered");
  }

  @Test
  void aClockThatStepsBackOrCountsNanosecondsIsRefused() {
    server.begin("ana");
    Limbo before = server.limbo;

    for (long now : List.of(server.now - 1, Long.MIN_VALUE, 1_800_000_000_000_000_000L)) {
      server.now = now;
      assertThat(code(new LimboCommand.Abandon("ana", 0))).isEqualTo("limbo.clock");
      assertThat(server.limbo).isEqualTo(before);
    }
  }

  @Test
  void aMegabyteOfTextIsRefusedWhereverItIsPut() {
    String huge = "ab".repeat(1 << 19);
    long echo = server.die("ana", 1);
    long run = server.begin("ana");
    Creature sound = TestServer.creature(5);

    assertThat(server.refusal(new LimboCommand.SignIn(huge, new CleanText("Ana"))))
        .isEqualTo("limbo.bad-account");
    assertThat(
            List.of(
                new LimboCommand.SignIn("ana", new CleanText(huge)),
                new LimboCommand.Rewrite("ana", echo, new CleanText(huge)),
                new LimboCommand.Rewrite("ana", echo, new CleanText("two\nlines")),
                new LimboCommand.Die(
                    "ana",
                    run,
                    new RunReport(1, 0, 0, party(5)),
                    Optional.of(new CleanText(huge)))))
        .allMatch(command -> server.refusal(command).equals("limbo.not-cleaned"));
    for (Creature bloated :
        List.of(
            new Creature(huge, 5, 1, 1, Optional.empty(), sound.moves(), Optional.empty()),
            new Creature(
                sound.species(),
                5,
                1,
                sound.maxHp(),
                Optional.empty(),
                sound.moves(),
                Optional.of(huge)))) {
      assertThat(
              server.refusal(
                  new LimboCommand.Die(
                      "ana",
                      run,
                      new RunReport(1, 0, 0, ImmutableList.of(bloated)),
                      Optional.empty())))
          .isEqualTo("limbo.bad-report");
    }
  }

  @Test
  void aReportThatNoRunCouldMakeIsRefused() {
    long run = server.begin("ana");

    assertThat(
            List.of(
                new RunReport(0, 0, 0, party(5)),
                new RunReport(10, 0, 0, party(5)),
                new RunReport(1, -1, 0, party(5)),
                new RunReport(1, 0, -1, party(5)),
                new RunReport(1, 0, 0, party()),
                new RunReport(1, 0, 0, party(5, 5, 5, 5, 5, 5, 5)),
                new RunReport(1, 0, 0, party(101))))
        .allMatch(
            report ->
                server
                    .refusal(new LimboCommand.EnterNode("ana", run, report, false))
                    .equals("limbo.bad-report"));
  }

  @Test
  void aSessionThatEndsTakesItsRunAsIfAbandonedAndSaysSo() {
    long end = server.now + 30 * DAY;
    server.signIn("ana");
    assertThat(server.latest()).isEqualTo(new LimboNews.SignedIn(end));
    server.now = end - MINUTE;
    long run = server.begin("ana");

    assertThat(server.pass(DAY))
        .containsExactly(
            new LimboEvent(end, Optional.of("ana"), new LimboNews.RunEnded(run, false)),
            new LimboEvent(end, Optional.of("ana"), new LimboNews.SessionExpired()));
    assertThat(server.presence().total()).isZero();
    assertThat(server.limbo.remains()).isEqualTo(Remains.NONE);
  }

  @Test
  void theLongestAccountTextAndExtraAreAcceptedAndOneMoreIsNot() {
    CleanText name = new CleanText("Ana");
    long run = server.begin("ana");
    IntFunction<LimboCommand> deathWithExtra =
        length -> {
          Creature own = TestServer.creature(5);
          Creature tagged =
              new Creature(
                  own.species(),
                  5,
                  0,
                  own.maxHp(),
                  Optional.empty(),
                  own.moves(),
                  Optional.of("x".repeat(length)));
          return new LimboCommand.Die(
              "ana", run, new RunReport(1, 0, 0, ImmutableList.of(tagged)), Optional.empty());
        };

    // A name of 16 characters, each of 16 code points of two units, has 512.
    assertThat(
            Stream.of(
                    new LimboCommand.SignIn("a".repeat(128), name),
                    new LimboCommand.SignIn("a".repeat(129), name),
                    new LimboCommand.SignIn("", name),
                    new LimboCommand.SignIn("bea", new CleanText("b".repeat(512))),
                    new LimboCommand.SignIn("bea", new CleanText("b".repeat(513))),
                    deathWithExtra.apply(4096),
                    deathWithExtra.apply(4097))
                .map(server::refusal))
        .containsExactly(
            "accepted",
            "limbo.bad-account",
            "limbo.bad-account",
            "accepted",
            "limbo.not-cleaned",
            "accepted",
            "limbo.bad-report");
  }

  @Test
  void timeEndsWithTheYear9999() {
    server.now = Instant.parse("9999-12-31T23:59:59.999Z").toEpochMilli();
    assertThat(server.refusal(new LimboCommand.Tick())).isEqualTo("accepted");
    server.now++;
    assertThat(server.refusal(new LimboCommand.Tick())).isEqualTo("limbo.clock");
  }
}
