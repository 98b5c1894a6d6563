package dev.azar.data.live;

import static dev.azar.kernel.Seat.FIRST;
import static dev.azar.kernel.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.azar.kernel.*;
import dev.azar.live.*;
import dev.azar.live.LiveCommand.*;
import dev.azar.live.LiveEvent.*;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class LiveClockTest {
  private static final LiveSettings TEN_SECONDS = LiveSettings.of(TimeControl.perDecision(10_000));
  private static final LiveSettings UNTIMED = LiveSettings.of(TimeControl.NONE);

  @Test
  void aMoveInTheLastMillisecondCounts() {
    Host host = new Host("chess", TEN_SECONDS);

    assertThat(host.play(FIRST, "e2e4", 9_999)).isEmpty();
    assertThat(host.live.nextWake()).hasValue(19_999);
  }

  @Test
  void aTimeoutBeatsAMoveOfTheSameMillisecondWhicheverArrivesFirst() {
    Host moveFirst = new Host("chess", TEN_SECONDS);
    Host tickFirst = new Host("chess", TEN_SECONDS);

    assertThat(moveFirst.play(FIRST, "e2e4", 10_000)).contains("match.over");
    moveFirst.tick(10_000);
    tickFirst.tick(10_000);
    assertThat(tickFirst.play(FIRST, "e2e4", 10_000)).contains("match.over");

    assertThat(moveFirst.journal.events())
        .isEqualTo(tickFirst.journal.events())
        .containsExactly(
            new TimedOut(1, 10_000, FIRST, false, OnTimeout.FORFEIT),
            new Ended(2, 10_000, Outcome.win(SECOND, "timeout")));
    assertThat(tickFirst.rules.view(tickFirst.live, FIRST).legal()).isEmpty();
  }

  @Test
  void aMoveThatLosesToAStandInIsStale() {
    Host host = new Host("chess", TEN_SECONDS.withOnTimeout(OnTimeout.FIRST_LEGAL));
    String first = host.rules.view(host.live, FIRST).legal().get(0);

    assertThat(host.send(new Play(FIRST, 1, "e2e4"), 10_000)).contains("match.stale");

    assertThat(host.tick(15_000).get(0))
        .isEqualTo(new TimedOut(1, 10_000, FIRST, false, OnTimeout.FIRST_LEGAL));
    assertThat(host.rules.match(host.live).lastPlayed()).contains(new Played(FIRST, first));
    assertThat(host.live.nextWake()).hasValue(20_000);
  }

  @Test
  void aPlayersTimeFallsByWhatItUsedAndRisesByTheIncrement() {
    Host host = new Host("chess", LiveSettings.of(TimeControl.perPlayer(60_000, 2_000)));

    host.play(FIRST, "e2e4", 5_000);
    host.play(SECOND, "e7e5", 25_000);

    assertThat(host.rules.spectatorView(host.live).seats())
        .containsExactly(
            new LiveView.Timing(OptionalLong.of(57_000), OptionalLong.of(82_000), false),
            new LiveView.Timing(OptionalLong.of(42_000), OptionalLong.empty(), false));
  }

  @Test
  void anActionThatKeepsTheTurnEarnsNoIncrement() {
    Host host = new Host("duel", LiveSettings.of(TimeControl.perPlayer(60_000, 2_000)));

    assertThat(host.play(FIRST, "pick 1", 1_000)).isEmpty();

    assertThat(host.live.nextWake()).hasValue(60_000);
  }

  @Test
  void theEarlierOfTwoLimitsCounts() {
    var both = new TimeControl(OptionalLong.of(10_000), OptionalLong.of(12_000), 0);
    Host host = new Host("chess", LiveSettings.of(both));
    assertThat(host.live.nextWake()).hasValue(10_000);

    host.play(FIRST, "e2e4", 9_000);
    host.play(SECOND, "e7e5", 9_500);

    assertThat(host.live.nextWake()).hasValue(12_500);
  }

  @Test
  void seatsThatChooseAtOnceHaveAClockEachAndMayLoseTogether() {
    Host idle = new Host("coliseum", TEN_SECONDS);
    Host half = new Host("coliseum", TEN_SECONDS);

    half.play(SECOND, half.rules.view(half.live, SECOND).legal().get(0), 4_000);
    idle.tick(10_000);
    half.tick(10_000);

    assertThat(idle.live.outcome()).contains(Outcome.noWinner("timeout"));
    assertThat(half.live.outcome()).contains(Outcome.win(SECOND, "timeout"));
  }

  @Test
  void aConcessionIsAnEventAndTheReplayEndsWithIt() {
    Host host = new Host("chess", TEN_SECONDS);
    host.play(FIRST, "e2e4", 1_000);

    host.play(FIRST, "concede", 2_000);

    assertThat(host.journal.events())
        .contains(
            new Conceded(2, 2_000, FIRST), new Ended(4, 2_000, Outcome.win(SECOND, "conceded")));
    Replayed again = host.game.replay(host.journal.toReplay(host.live));
    assertThat(again.divergence()).isEmpty();
    assertThat(again.match().turn()).isEqualTo(new Turn.Over(Outcome.win(SECOND, "conceded")));
    assertThat(host.live.nextWake()).isEmpty();
  }

  @Test
  void aSeatThatStaysAwayForfeitsEvenOutOfTurnAndARepeatBuysNoTime() {
    Host host = new Host("chess", UNTIMED.withGrace(30_000));

    host.send(new Disconnect(SECOND), 1_000);
    host.send(new Disconnect(SECOND), 20_000);
    host.send(new Reconnect(SECOND), 31_000);

    assertThat(host.journal.events())
        .containsExactly(
            new TimedOut(1, 31_000, SECOND, true, OnTimeout.FORFEIT),
            new Ended(2, 31_000, Outcome.win(FIRST, "abandoned")));
  }

  @Test
  void aBotPlaysAtOnceForAnAbsentSeatUntilItIsBack() {
    Host host = new Host("chess", UNTIMED.withBot("random").withGrace(1_000));
    host.send(new Disconnect(SECOND), 0);

    host.play(FIRST, "e2e4", 5_000);
    host.send(new Reconnect(SECOND), 6_000);
    host.play(FIRST, "d2d3", 7_000);

    assertThat(host.journal.events())
        .hasSize(4)
        .contains(new TimedOut(2, 5_000, SECOND, true, OnTimeout.BOT));
    assertThat(host.rules.view(host.live, SECOND).turn()).isEqualTo(Turn.of(SECOND));
    assertThat(host.live.nextWake()).isEmpty();
  }

  @Test
  void aDesertedMatchEndsAfterItsLastStandIn() {
    Host host =
        new Host("chess", TEN_SECONDS.withOnTimeout(OnTimeout.FIRST_LEGAL).withMostStandIns(2));

    List<LiveEvent> events = host.tick(Long.MAX_VALUE);

    assertThat(events).hasSize(10).endsWith(new Ended(10, 50_000, Outcome.win(SECOND, "timeout")));
  }

  @Test
  void aClockThatJumpsBackGivesNoTimeBack() {
    Host host = new Host("chess", LiveSettings.of(TimeControl.perPlayer(60_000, 0)));
    host.play(FIRST, "e2e4", 5_000);

    host.play(SECOND, "e7e5", 1_000);

    assertThat(host.live.seats().get(1).clock().leftMillis()).hasValue(60_000);
    assertThat(host.live.nextWake()).hasValue(60_000);
  }

  @Test
  void badSettingsAndSeatsAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TimeControl.perDecision(0))
        .withMessage("the time for a decision must be from 1 ms to a year, but is 0 ms");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Host("chess", UNTIMED.withBot("nobody")))
        .withMessageContaining("nobody");
    assertThat(new Host("chess", UNTIMED).send(new Disconnect(new Seat(2)), 0))
        .contains("match.no-such-seat");
  }

  @Test
  void aTickAmongTenThousandMatchesVisitsOnlyThoseThatAreDue() {
    Host host = new Host("chess", UNTIMED);
    Match opening = host.rules.match(host.live);
    LiveMatches all = LiveMatches.EMPTY;
    for (int i = 0; i < 10_000; i++) {
      all = all.with("match-" + i, host.rules.open(opening, TEN_SECONDS, i));
    }
    all = all.without("match-1").with("match-2", host.live);
    List<LiveMatch> visited = new ArrayList<>();
    var counting =
        new Machine<LiveMatch, LiveCommand, LiveEvent>() {
          @Override
          public RulesId id() {
            return host.rules.id();
          }

          @Override
          public Step<LiveMatch, LiveEvent> step(LiveMatch live, LiveCommand command, long now) {
            visited.add(live);
            return host.rules.step(live, command, now);
          }

          @Override
          public OptionalLong nextWake(LiveMatch live) {
            visited.add(live);
            return live.nextWake();
          }
        };

    assertThat(all.tick(counting, 9_999).state()).isSameAs(all);
    assertThat(visited).isEmpty();

    var tick = all.tick(counting, 10_003);
    assertThat(tick.events()).map(LiveMatches.Change::id).containsExactly("match-0", "match-3");
    assertThat(visited).hasSize(2);
    assertThat(tick.state().nextWake()).hasValue(10_004);
  }
}
