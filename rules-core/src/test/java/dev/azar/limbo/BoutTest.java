package dev.azar.limbo;

import static dev.azar.limbo.TestServer.MINUTE;
import static dev.azar.limbo.TestServer.SECOND;
import static dev.azar.limbo.TestServer.creature;
import static dev.azar.limbo.TestServer.party;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.FightGame;
import dev.azar.coliseum.FightSetup;
import dev.azar.coliseum.FightView;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoutTest {
  private static final LimboNews.FightEnded WON =
      new LimboNews.FightEnded(LimboNews.Ending.WON, "knockout", 1, 60);
  private static final LimboNews.FightEnded LOST =
      new LimboNews.FightEnded(LimboNews.Ending.LOST, "knockout", 0, 0);

  private final TestServer server = new TestServer();

  private void pair() {
    server.queue("ana", 2, party(10, 11));
    server.queue("bea", 3, party(13, 14));
  }

  @Property(seed = "1", tries = 20)
  void nothingFromAFightReachesARunButTheNodeIsResolvedAndTheWinnerPaid(@ForAll long seed) {
    TestServer own = new TestServer(TestServer.RULES, seed);
    ImmutableList<Creature> anas =
        ImmutableList.of(creature(40).withHp(0), creature(10).withHp(20), creature(12));
    own.queue("ana", 2, anas);
    own.queue("bea", 2, party(14, 16));
    assertThat(own.last("bea", LimboNews.FightBegan.class).level()).isEqualTo(13);
    own.pass(50 * MINUTE);

    assertThat(
            List.of(
                own.last("ana", LimboNews.FightEnded.class),
                own.last("bea", LimboNews.FightEnded.class)))
        .containsExactlyInAnyOrder(WON, LOST);
    assertThat(own.run("ana").party()).isEqualTo(anas);
    assertThat(own.run("bea").party()).isEqualTo(party(14, 16));
    assertThat(own.limbo.remains()).isEqualTo(Remains.NONE);
    assertThat(own.limbo.bouts()).isEmpty();
    assertThat(List.of("ana", "bea"))
        .allMatch(
            account ->
                own.refusal(new LimboCommand.JoinQueue(account)).equals("limbo.not-at-the-gate"));
  }

  @Test
  void signingInDuringAFightGivesTheOpenPromptAgainIfThePackSaysSo() {
    LimboPack pack = TestServer.PACK;
    QueueSettings asking =
        new QueueSettings.Builder().from(pack.queue()).promptOnSignIn(true).build();
    TestServer own =
        new TestServer(new LimboRules(new LimboPack.Builder().from(pack).queue(asking).build()), 1);
    own.queue("ana", 2, party(10, 11));
    own.queue("bea", 3, party(13, 14));
    LimboNews.Prompted first = own.last("bea", LimboNews.Prompted.class);
    own.act("ana");
    own.pass(10 * SECOND);
    own.signIn("ana");
    own.signIn("bea");
    pair();
    server.signIn("bea");

    assertThat(own.told("bea", LimboNews.Prompted.class)).containsExactly(first, first);
    assertThat(own.told("ana", LimboNews.Prompted.class)).as("she has chosen").hasSize(1);
    assertThat(server.told("bea", LimboNews.Prompted.class)).as("off when absent").hasSize(1);
  }

  @Test
  void whoDoesNotActInThirtySecondsPlaysTheFirstLegalAction() {
    pair();
    String first = server.last("bea", LimboNews.Prompted.class).legal().get(0);
    server.pass(10 * SECOND);
    server.act("ana");

    assertThat(server.pass(20 * SECOND - 1)).isEmpty();
    server.pass(1);
    assertThat(server.told("bea", LimboNews.TimedOut.class))
        .containsExactly(new LimboNews.TimedOut(first));
    assertThat(server.told("ana", LimboNews.TimedOut.class)).isEmpty();
    assertThat(server.last("ana", LimboNews.Prompted.class).deadlineMillis())
        .isEqualTo(server.now + 30 * SECOND);
  }

  @Test
  void aChoiceTellsTheRivalNothingAndCannotBeRepeated() {
    pair();
    long bout = server.last("ana", LimboNews.FightBegan.class).bout();
    LimboCommand choice = new LimboCommand.Act("ana", bout, 0, "use Shove");

    assertThat(server.refusal(new LimboCommand.Act("ana", bout, 0, "x".repeat(1 << 20))))
        .isEqualTo("limbo.no-such-action");
    assertThat(server.refusal(new LimboCommand.Act("ana", bout + 1, 0, "use Shove")))
        .isEqualTo("limbo.no-such-fight");
    assertThat(server.send(choice)).isEmpty();
    assertThat(server.refusal(new LimboCommand.Act("ana", bout, 1, "use Shove")))
        .isEqualTo("limbo.stale-action");
    server.act("bea");
    assertThat(server.refusal(choice)).isEqualTo("limbo.stale-action");
  }

  @Test
  void disconnectingIsSurrender() {
    pair();
    server.send(new LimboCommand.Disconnect("bea"));

    assertThat(server.last("ana", LimboNews.FightEnded.class))
        .isEqualTo(new LimboNews.FightEnded(LimboNews.Ending.WON, "surrender", 1, 60));
    assertThat(server.last("bea", LimboNews.FightEnded.class).ending())
        .isEqualTo(LimboNews.Ending.LOST);
    assertThat(List.of("ana", "bea"))
        .allMatch(account -> server.run(account).encounter().isEmpty());
    assertThat(server.send(new LimboCommand.Disconnect("bea"))).isEmpty();
    assertThat(server.pass(MINUTE)).isEmpty();
  }

  @Test
  void beatingASpectrePaysButDefeatsNoPlayer() {
    server.queue("ana", 2, party(20, 20, 20, 20, 20, 20));
    server.pass(40 * SECOND);
    server.send(new LimboCommand.AcceptSpectre("ana"));
    while (server.limbo.boutOf("ana").isPresent()) {
      server.act("ana");
    }

    assertThat(server.latest())
        .isEqualTo(new LimboNews.FightEnded(LimboNews.Ending.WON, "knockout", 0, 30));
  }

  @Test
  void aRestartDropsFightsAndNothingElse() {
    server.die("dan", 2);
    server.queue("cid", 8, party(40));
    pair();
    Limbo before = server.limbo;
    Step.Accepted<Limbo, LimboEvent> restart = server.rules.restart(before);
    Limbo after = restart.state();

    assertThat(restart.events())
        .extracting(LimboEvent::news)
        .hasSize(2)
        .containsOnly(new LimboNews.FightEnded(LimboNews.Ending.UNDECIDED, "restart", 0, 0));
    assertThat(after.bouts()).isEmpty();
    assertThat(after)
        .usingRecursiveComparison()
        .comparingOnlyFields("nowMillis", "runs", "tickets", "recentDeaths")
        .isEqualTo(before);
    assertThat(after.remains()).isEqualTo(before.remains());
    assertThat(after.queue()).isNotEmpty().isEqualTo(before.queue());
    assertThat(after.activeByCircle()).isEqualTo(before.activeByCircle());
    assertThat(after.alarms())
        .containsExactlyElementsOf(
            Sets.filter(before.alarms(), alarm -> alarm.kind() != LimboAlarm.Kind.TURN));
  }

  @Test
  void aHostCanBringItsOwnFight() {
    TestServer own =
        new TestServer(
            new LimboRules(
                TestServer.PACK, new LastWord(Turn.of(Seat.FIRST)), TestServer.RULES.bestiary()),
            1);
    own.queue("ana", 2, party(10));
    own.queue("bea", 2, party(10));
    assertThat(own.told("bea", LimboNews.Prompted.class)).isEmpty();
    own.act("ana");
    own.pass(30 * SECOND);

    assertThat(own.told("ana", LimboNews.Narrated.class))
        .containsExactly(new LimboNews.Narrated(ImmutableList.of("0 speaks")));
    assertThat(own.last("bea", LimboNews.FightEnded.class))
        .isEqualTo(new LimboNews.FightEnded(LimboNews.Ending.WON, "last-word", 1, 60));
  }

  @Test
  void theClockOfAPlayerWhomAHostsFightNoLongerAwaitsIsStopped() {
    LastWord race = new LastWord(new Turn.ToAct(Seat.upTo(2)));
    TestServer own =
        new TestServer(new LimboRules(TestServer.PACK, race, TestServer.RULES.bestiary()), 1);
    own.queue("ana", 2, party(10));
    own.queue("bea", 2, party(10));
    own.act("bea");
    own.pass(30 * SECOND);

    assertThat(own.told("ana", LimboNews.TimedOut.class)).isEmpty();
    assertThat(own.told("bea", LimboNews.TimedOut.class)).hasSize(1);
  }

  @Test
  void aTypedViewFollowsTheActionsThatWereTaken() {
    pair();
    long bout = server.last("ana", LimboNews.FightBegan.class).bout();
    server.send(new LimboCommand.Act("ana", bout, 0, "switch 2"));
    server.send(new LimboCommand.Act("bea", bout, 0, "switch 2"));
    FightGame fight = new FightGame(TestServer.PACK.coliseum());

    FightView view =
        fight.rules().view(server.limbo.boutOf("ana").orElseThrow().state(fight), Seat.FIRST);

    assertThat(view.turn()).isEqualTo(2);
    assertThat(view.own().out()).isOne();
    assertThat(view.rival().species()).isEqualTo(creature(14).species());
  }

  /** Someone opens, unheard by the other; then the second seat speaks, and wins. */
  private record LastWord(Turn opening)
      implements Game<FightSetup, Integer, String, Seat, Integer>,
          Rules<Integer, String, Seat, Integer> {
    @Override
    public Rules<Integer, String, Seat, Integer> rules() {
      return this;
    }

    @Override
    public int seats(FightSetup setup) {
      return 2;
    }

    @Override
    public Integer start(FightSetup setup, Rng seed) {
      return 0;
    }

    @Override
    public Integer withOtherSecrets(Integer spoken, Seat seat, Rng rng) {
      return spoken;
    }

    @Override
    public String tell(Seat speaker) {
      return speaker + " speaks";
    }

    @Override
    public RulesId id() {
      return new RulesId("last-word", 1);
    }

    @Override
    public Turn turn(Integer spoken) {
      return switch (spoken) {
        case 0 -> opening;
        case 1 -> Turn.of(Seat.SECOND);
        default -> new Turn.Over(Outcome.win(Seat.SECOND, "last-word"));
      };
    }

    @Override
    public List<String> legal(Integer spoken, Seat seat) {
      return turn(spoken).awaits(seat) ? List.of("speak") : List.of();
    }

    @Override
    public Step<Integer, Seat> step(Integer spoken, Seat seat, String action) {
      return Step.accepted(spoken + 1, List.of(seat));
    }

    @Override
    public Integer view(Integer spoken, Seat seat) {
      return spoken;
    }

    @Override
    public Optional<Seat> shown(Seat speaker, Seat seat) {
      return Optional.of(speaker).filter(seat::equals);
    }
  }
}
