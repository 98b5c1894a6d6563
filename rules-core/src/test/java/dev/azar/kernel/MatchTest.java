package dev.azar.kernel;

import static dev.azar.kernel.Seat.FIRST;
import static dev.azar.kernel.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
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
    assertThat(code(start.play(1, FIRST, "edge"))).isEqualTo("match.unknown-action");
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

  private static Match play(Match match, int step, Seat seat, String action) {
    return match.play(step, seat, action).orThrow().state();
  }

  private static String code(Step<Match, Played> step) {
    return ((Step.Refused<Match, Played>) step).code();
  }
}
