package dev.azar.kernel;

import static dev.azar.kernel.Seat.FIRST;
import static dev.azar.kernel.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MatchTest {
  private final Pennies game = new Pennies();
  private final Codec codec = new Pennies.Shelf();
  private final Match start = Match.start(game, 2, Rng.of(1), codec);

  @Test
  void seatsThatChooseAtOnceMayUseTheSameNumber() {
    Match both = play(play(start, 1, FIRST, "0"), 1, SECOND, "0");

    assertThat(both.nextStep()).isEqualTo(3);
    assertThat(both.view(FIRST)).contains("score=1");
  }

  @Test
  void aRepeatedOrStaleOrEarlyActionIsRefused() {
    Match one = play(start, 1, FIRST, "0");
    Match both = play(one, 2, SECOND, "0");

    assertThat(code(one.play(1, FIRST, "0"))).isEqualTo("match.stale");
    assertThat(code(both.play(2, SECOND, "0"))).isEqualTo("match.stale");
    assertThat(code(both.play(2, FIRST, "0"))).isEqualTo("match.stale");
    assertThat(code(both.play(4, FIRST, "0"))).isEqualTo("match.stale");
    assertThat(code(start.play(0, FIRST, "0"))).isEqualTo("match.stale");
  }

  @Test
  void badTextAWrongTurnAndAnUnknownSeatAreRefused() {
    assertThat(code(start.play(1, FIRST, "edge"))).isEqualTo("match.no-such-action");
    assertThat(code(play(start, 1, FIRST, "0").play(2, FIRST, "0")))
        .isEqualTo("match.not-your-turn");
    assertThat(code(start.play(1, new Seat(2), "0"))).isEqualTo("match.no-such-seat");
  }

  @Test
  void aSeatMayConcedeOutOfTurnThoughItIsNeverListed() {
    Match conceded = play(play(start, 1, FIRST, "0"), 1, FIRST, Match.CONCEDE);

    assertThat(start.legal(FIRST)).containsExactly("0", "1");
    assertThat(conceded.turn()).isEqualTo(new Turn.Over(Outcome.win(SECOND, "conceded")));
    assertThat(conceded.legal(SECOND)).isEmpty();
    assertThat(code(conceded.play(3, SECOND, "0"))).isEqualTo("match.over");
    assertThat(Match.replay(game, conceded.toReplay(), codec).match().turn())
        .isEqualTo(conceded.turn());
  }

  @Test
  void eachSeatIsShownOnlyWhatItMayKnow() {
    Match one = play(start, 1, FIRST, "1");

    assertThat(one.shown(FIRST)).containsExactly("Event[seat=0, side=1]");
    assertThat(one.shown(SECOND)).containsExactly("Event[seat=0, side=-1]");
    assertThat(one.tell(SECOND)).containsExactly("Event[seat=0, side=-1]");
    assertThat(one.tellAll()).containsExactly("Event[seat=0, side=1]");
  }

  @Test
  void undoGoesBackOneStep() {
    Match one = play(start, 1, FIRST, "1");

    assertThat(one.lastPlayed()).contains(new Played(FIRST, "1"));
    assertThat(one.undo().orElseThrow().fingerprint())
        .isEqualTo(start.fingerprint())
        .isNotEqualTo(one.fingerprint());
    assertThat(start.undo()).isEmpty();
  }

  @Property(seed = "1", tries = 8)
  void aReplayWithOneActionChangedFailsAtThatStep(@ForAll @IntRange(max = 3) int index) {
    Replay replay =
        play(play(play(play(start, 1, FIRST, "0"), 2, SECOND, "0"), 3, FIRST, "0"), 4, SECOND, "0")
            .toReplay();
    List<Replay.Entry> steps = new ArrayList<>(replay.steps());
    steps.set(index, new Replay.Entry(steps.get(index).seat(), "1", steps.get(index).digest()));

    Replayed changed =
        Match.replay(
            game,
            new Replay(replay.rules(), replay.setup(), replay.seed(), ImmutableList.copyOf(steps)),
            codec);

    assertThat(Match.replay(game, replay, codec).divergence()).isEmpty();
    assertThat(changed.divergence().map(Divergence::step)).contains(index + 1);
    assertThat(changed.match().nextStep()).isEqualTo(index + 1);
  }

  @Test
  void aSuggestionIsWhatThePlayoutWouldPlay() {
    List<String> played = new ArrayList<>();
    Playout.run(
        game,
        game.start(8, Rng.of(3)),
        Rng.of(3),
        List.of(Bot.random(), Bot.random()),
        12,
        (seat, side, step) -> played.add(side.toString()));

    Match match = Match.start(game, 8, Rng.of(3), codec);
    for (int step = 0; step < 12; step++) {
      Seat seat = new Seat(step % 2);
      assertThat(match.suggest(seat, "random")).isEqualTo(played.get(step));
      match = play(match, step + 1, seat, played.get(step));
    }
    assertThat(played).hasSize(12).contains("0", "1");
  }

  @Test
  void aSeatThatTheMatchLacksIsShownNothing() {
    Seat third = new Seat(2);
    List<Function<Seat, Object>> questions =
        List.of(start::view, start::shown, start::draw, start::tell, start::defaultBot);

    assertThat(questions)
        .allSatisfy(
            question ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> question.apply(third))
                    .withMessage("this match has no seat 2"));
  }

  @Test
  void eachDigestIsASha256OfTheOneBeforeTheSeatTheActionAndItsEvents() {
    // Worked out with Python's hashlib, from the first link, that of "pennies\n1".
    assertThat(play(play(start, 1, FIRST, "1"), 2, SECOND, Match.CONCEDE).toReplay().steps())
        .containsExactly(
            new Replay.Entry(FIRST, "1", "fc81c0bb42bfa48b"),
            new Replay.Entry(SECOND, "concede", "78a65c9d3cb1ea97"));
  }

  @Test
  void aReplayWithAnActionThatTheRulesRefuseSaysWhy() {
    Replay replay = play(start, 1, FIRST, "0").toReplay();
    Replay.Entry first = replay.steps().get(0);
    Replay twice =
        new Replay(replay.rules(), replay.setup(), replay.seed(), ImmutableList.of(first, first));

    assertThat(Match.replay(game, twice, codec).divergence())
        .contains(new Divergence(2, "the rules refuse \"0\": It is not your turn."));
  }

  @Test
  void aSaveKeepsWhichNumbersEachSeatMayStillUse() {
    SavedMatch saved = play(start, 1, FIRST, "0").save();
    Match resumed = Match.resume(game, saved, codec);

    assertThat(saved.waitingSince()).containsExactly(2, 1);
    assertThat(resumed.undo()).isEmpty();
    assertThat(code(resumed.play(1, FIRST, "0"))).isEqualTo("match.stale");
    assertThat(play(resumed, 1, SECOND, "0").toReplay())
        .isEqualTo(play(play(start, 1, FIRST, "0"), 2, SECOND, "0").toReplay());
    assertThat(Match.resume(game, start.save(), codec).lastPlayed()).isEmpty();
  }

  @Test
  void aSaveFromOtherRulesIsNotResumed() {
    Pennies mended =
        new Pennies() {
          @Override
          public RulesId id() {
            return new RulesId("pennies", 2);
          }
        };

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Match.resume(mended, start.save(), codec))
        .withMessageContaining("saved under");
  }

  @Test
  void aGameThatSaysNoMoreHasARandomBotOneDecisionAndPlainText() {
    assertThat(start.seats()).containsExactly(FIRST, SECOND);
    assertThat(start.bots()).containsExactly("random");
    assertThat(start.defaultBot(SECOND)).isEqualTo("random");
    assertThat(start.decisions(FIRST)).containsExactly("turn");
    assertThat(start.explain(FIRST)).containsExactly(entry("0", ""), entry("1", ""));
    assertThat(start.draw(FIRST))
        .isEqualTo("View[roundsLeft=2, score=0, own=-1, otherHasChosen=false]");
  }

  @Test
  void aConcessionLeavesNothingToDecideAndNoEventToShow() {
    Match conceded = play(play(start, 1, FIRST, "0"), 2, FIRST, Match.CONCEDE);

    assertThat(conceded.decisions(SECOND)).isEmpty();
    assertThat(conceded.explain(SECOND)).isEmpty();
    assertThat(conceded.shown(SECOND)).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> conceded.suggest(SECOND, "random"))
        .withMessage("seat 1 is not to act");
  }

  @Test
  void aBotIsOfferedTheActionsOfJustOneDecision() {
    Match sided = Match.start(new Worded(), 2, Rng.of(1), codec);

    assertThat(sided.decisions(FIRST)).containsExactly("heads", "tails");
    assertThat(sided.suggest(FIRST, "random", "heads")).isEqualTo("0");
    assertThat(sided.suggest(FIRST, "random", "tails")).isEqualTo("1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sided.suggest(FIRST, "random", "edge"))
        .withMessage("seat 0 has no decision edge");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sided.suggest(FIRST, "randon"))
        .withMessageEndingWith("Did you mean \"random\"?");
  }

  @Test
  void anotherNotationIsRecordedUnderTheStableIdAndAnEmptySentenceIsNotTold() {
    Match sided = Match.start(new Worded(), 2, Rng.of(1), codec);
    Match one = play(sided, 1, FIRST, "tails");

    assertThat(sided.explain(FIRST)).containsExactly(entry("0", "heads"), entry("1", "tails"));
    assertThat(one.lastPlayed()).contains(new Played(FIRST, "1"));
    assertThat(one.tell(FIRST)).containsExactly("tails");
    assertThat(one.tell(SECOND)).isEmpty();
  }

  @Test
  void aRefusalEchoesOnlyTheStartOfALongText() {
    assertThat(start.play(1, FIRST, "x".repeat(1_000)))
        .hasFieldOrPropertyWithValue(
            "reason", "\"" + "x".repeat(37) + "...\" is not a legal action now.");
  }

  @Test
  void aSeatIsANumberFromZero() {
    assertThat(Seat.parse("1")).isEqualTo(SECOND).isGreaterThan(FIRST);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Seat.parse("-1"))
        .withMessageContaining("from 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Seat.parse("one"))
        .withMessageContaining("is no seat");
  }

  @Test
  void aTurnNeedsASeatAndAnOutcomeKnowsItsWinners() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Turn.ToAct(ImmutableList.of()));
    assertThat(Seat.upTo(3))
        .filteredOn(Outcome.win(SECOND, "score")::wonBy)
        .containsExactly(SECOND);
  }

  /** Pennies with a word for each side, which is also a decision of its own. */
  private static final class Worded extends Pennies {
    private static final ImmutableList<String> SIDES = ImmutableList.of("heads", "tails");

    @Override
    public Optional<Integer> read(String text, View view) {
      return Optional.of(SIDES.indexOf(text)).filter(side -> side >= 0);
    }

    @Override
    public String decision(Integer side) {
      return SIDES.get(side);
    }

    @Override
    public String explain(Integer side, View view) {
      return SIDES.get(side);
    }

    @Override
    public String tell(Event event) {
      return event.side() == UNCHOSEN ? "" : SIDES.get(event.side());
    }
  }

  private static Match play(Match match, int step, Seat seat, String action) {
    return match.play(step, seat, action).orThrow().state();
  }

  private static String code(Step<Match, Played> step) {
    return ((Step.Refused<Match, Played>) step).code();
  }
}
