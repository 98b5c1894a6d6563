package dev.azar.limbo;

import static dev.azar.limbo.TestServer.MINUTE;
import static dev.azar.limbo.TestServer.SECOND;
import static dev.azar.limbo.TestServer.creature;
import static dev.azar.limbo.TestServer.party;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.coliseum.ColiseumPack;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.FightSettings;
import dev.azar.coliseum.MeanLevel;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueueTest {
  private final TestServer server = new TestServer();

  @ParameterizedTest
  @CsvSource({
    "4,10,3,10,true", "4,10,5,10,true", "4,10,2,10,false", "4,10,6,10,false",
    "4,10,4,15,true", "4,10,4,16,false", "4,15,4,10,true", "4,16,4,10,false",
    "4,40,4,50,true", "4,39,4,50,false", "4,50,4,40,true", "4,51,4,40,false"
  })
  void theQueuePairsWithinACircleAndFiveLevelsOrAFifthOfTheHigher(
      int circle, int level, int otherCircle, int otherLevel, boolean paired) {
    server.queue("ana", circle, party(level));
    server.queue("bea", otherCircle, party(otherLevel));

    assertThat(server.limbo.boutOf("ana").isPresent()).isEqualTo(paired);
    assertThat(server.limbo.queue()).hasSize(paired ? 0 : 2);
  }

  @Test
  void meansAreComparedUnrounded() {
    server.queue("ana", 2, party(10));
    server.queue("bea", 2, party(15, 15, 16));

    assertThat(server.limbo.bouts()).isEmpty();
  }

  @Test
  void theLongestWaitingIsPairedFirst() {
    server.queue("ana", 4, party(10));
    server.pass(SECOND);
    server.queue("bea", 2, party(10));
    server.queue("cid", 3, party(10));

    assertThat(server.last("cid", LimboNews.FightBegan.class).rival()).isEqualTo("ana");
  }

  @Test
  void onlyAPlayerAtTheGateWithAHealthyCreatureCanJoin() {
    server.reach(NodeKind.HOST, "ana", 2, party(10));
    server.reach(NodeKind.COLISEUM, "bea", 2, ImmutableList.of(creature(10).withHp(0)));
    server.queue("cid", 2, party(10));

    assertThat(server.refusal(new LimboCommand.JoinQueue("ana")))
        .isEqualTo("limbo.not-at-the-gate");
    assertThat(server.refusal(new LimboCommand.JoinQueue("bea"))).isEqualTo("limbo.nobody-healthy");
    assertThat(server.refusal(new LimboCommand.JoinQueue("cid")))
        .isEqualTo("limbo.not-at-the-gate");
    assertThat(
            server.refusal(
                new LimboCommand.EnterNode(
                    "cid", server.run("cid").id(), new RunReport(2, 9999, 0, party(10)), false)))
        .isEqualTo("limbo.in-the-coliseum");
  }

  @Test
  void afterFortySecondsASpectreOfTwoCreaturesAtOnesLevelIsOffered() {
    server.queue("ana", 2, party(11, 14));
    long joined = server.now;
    assertThat(server.pass(40 * SECOND - 1)).isEmpty();
    assertThat(server.refusal(new LimboCommand.AcceptSpectre("ana"))).isEqualTo("limbo.no-spectre");

    assertThat(server.pass(5 * SECOND))
        .extracting(LimboEvent::atMillis)
        .containsExactly(joined + 40 * SECOND);
    LimboNews.SpectreOffered offer = server.last("ana", LimboNews.SpectreOffered.class);
    assertThat(offer.real()).isFalse();
    assertThat(offer.name()).isIn(TestServer.PACK.lines().spectreNames());

    server.send(new LimboCommand.AcceptSpectre("ana"));
    assertThat(server.limbo.boutOf("ana").orElseThrow().teams().second())
        .extracting(Creature::level)
        .containsExactly(13, 13);
  }

  @ParameterizedTest
  @CsvSource({"2,false", "3,true", "7,true", "8,false"})
  void aSpectreBearsTheNameOfAnotherWhoFellWithinTwoCircles(int circle, boolean real) {
    server.die("id-Bea", 5);
    server.die("ana", circle);
    server.queue("ana", circle, party(10));
    server.pass(40 * SECOND);
    LimboNews.SpectreOffered offer = server.last("ana", LimboNews.SpectreOffered.class);

    assertThat(offer.real()).isEqualTo(real);
    assertThat(offer.name().equals("Bea")).isEqualTo(real);
  }

  @Test
  void aPlayerWithASpectreOnOfferCanStillMeetAPerson() {
    server.queue("ana", 2, party(10));
    server.pass(MINUTE);
    server.queue("bea", 2, party(10));

    assertThat(server.last("ana", LimboNews.FightBegan.class).spectre()).isFalse();
    assertThat(server.refusal(new LimboCommand.AcceptSpectre("ana"))).isEqualTo("limbo.no-spectre");
  }

  @Test
  void leavingDisconnectingDyingOrGoingQuietEndsTheWait() {
    List.of("ana", "bea", "cid", "dan")
        .forEach(account -> server.queue(account, 2 * (account.charAt(0) - 'a' + 1), party(10)));
    server.send(new LimboCommand.LeaveQueue("ana"));
    server.send(new LimboCommand.Disconnect("bea"));
    server.die("cid", 6);
    server.pass(10 * MINUTE - 1);
    assertThat(server.limbo.queue().values()).extracting(Entrant::account).containsExactly("dan");

    server.pass(1);
    assertThat(server.limbo.queue()).isEmpty();
    assertThat(server.told("ana", LimboNews.SpectreOffered.class)).isEmpty();
    assertThat(server.refusal(new LimboCommand.JoinQueue("ana"))).isEqualTo("accepted");
  }

  @Test
  void aRestartUnderAPackWithoutTheirSpeciesSendsPlayersBackToTheGate() {
    server.queue("ana", 2, party(10));
    ColiseumPack old = TestServer.PACK.coliseum();
    ColiseumPack culled =
        new ColiseumPack.Builder()
            .from(old)
            .species(
                Iterables.filter(
                    old.species(), kind -> !kind.name().equals(creature(10).species())))
            .build();
    LimboRules rules =
        new LimboRules(new LimboPack.Builder().from(TestServer.PACK).coliseum(culled).build());
    Limbo restarted = rules.restart(server.limbo).state();

    assertThat(restarted.queue()).isEmpty();
    assertThat(rules.step(restarted, new LimboCommand.JoinQueue("ana"), server.now))
        .isInstanceOf(Step.Refused.class);
  }

  @Test
  void aPartyAboveANewPacksHighestLevelGoesBackToTheGateInsteadOfBreakingTheFight() {
    server.queue("ana", 2, party(55));
    ColiseumPack old = TestServer.PACK.coliseum();
    FightSettings lower = new FightSettings.Builder().from(old.fight()).maxLevel(50).build();
    ColiseumPack capped = new ColiseumPack.Builder().from(old).fight(lower).build();
    TestServer restarted =
        new TestServer(
            new LimboRules(new LimboPack.Builder().from(TestServer.PACK).coliseum(capped).build()),
            1);
    restarted.limbo = restarted.rules.restart(server.limbo).state();

    restarted.queue("bea", 2, party(50));

    assertThat(restarted.limbo.queue().values())
        .extracting(Entrant::account)
        .containsExactly("bea");
    assertThat(restarted.refusal(new LimboCommand.JoinQueue("ana"))).isEqualTo("limbo.bad-report");
  }

  @Test
  void whoLeavesTheQueueIsToldSoAndWaitsTheFullFortySecondsOnComingBack() {
    server.queue("ana", 2, party(10));
    server.pass(30 * SECOND);
    server.send(new LimboCommand.LeaveQueue("ana"));
    assertThat(server.latest()).isEqualTo(new LimboNews.LeftQueue());
    assertThat(server.refusal(new LimboCommand.LeaveQueue("ana")))
        .isEqualTo("limbo.not-in-the-queue");
    server.send(new LimboCommand.JoinQueue("ana"));

    assertThat(server.pass(40 * SECOND - 1)).isEmpty();
    assertThat(server.pass(1))
        .singleElement()
        .extracting(LimboEvent::news)
        .isInstanceOf(LimboNews.SpectreOffered.class);
  }

  @Test
  void aRequestKeepsAPlayerInTheQueueForTenMinutesMore() {
    server.queue("ana", 2, party(10));
    server.pass(9 * MINUTE);
    server.send(new LimboCommand.Spend("ana", RateLimit.REQUESTS));
    server.pass(10 * MINUTE - 1);

    assertThat(server.limbo.queue()).hasSize(1);
  }

  @Test
  void whoFightsASpectreIsNoLongerPaired() {
    server.queue("ana", 2, party(10));
    server.pass(40 * SECOND);
    server.send(new LimboCommand.AcceptSpectre("ana"));
    server.queue("bea", 2, party(10));

    assertThat(server.limbo.queue().values()).extracting(Entrant::account).containsExactly("bea");
  }

  @Test
  void overAHostsRowsNobodyIsPairedWithThemselvesOrMeetsTheirOwnSpectre() {
    LimboDecisions decisions = server.rules.decisions();
    MeanLevel level = MeanLevel.of(party(10));
    Entrant bea = new Entrant(1, "bea", 3, level, 5);
    List<Entrant> waiting = List.of(new Entrant(0, "ana", 3, level, 0), bea);
    List<Echo> fallen =
        List.of(
            new Echo(0, "ana", "Ana", 3, 0, "Alas.", 0, false),
            new Echo(1, "bea", "Bea", 5, 0, "Alas.", 0, false),
            new Echo(2, "cid", "Cid", 6, 0, "Alas.", 0, false));

    assertThat(decisions.rival(waiting, new Entrant(2, "ana", 3, level, 9))).contains(bea);
    assertThat(
            LongStream.range(0, 20)
                .mapToObj(seed -> decisions.spectreName(fallen, "ana", 3, Rng.of(seed))))
        .containsOnly(Optional.of("Bea"));
  }
}
