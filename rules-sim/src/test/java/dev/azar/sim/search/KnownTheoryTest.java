package dev.azar.sim.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plain search, at games whose good play is known. Even matches give it the first seat. */
class KnownTheoryTest {
  @Test
  void atTicTacToeItNeverLosesToRandomPlay() {
    InARow game = InARow.TIC_TAC_TOE;
    var mcts = Bots.named(game, "mcts:2000");

    Sample lost =
        Sample.of(
            "tic-tac-toe, lost to random",
            30,
            1_000,
            match -> outcome(game, match, mcts, Bot.random()).wonBy(seat(match + 1)) ? 1 : 0);

    assertThat(lost.mean()).isZero();
  }

  @Test
  void atTicTacToeItDrawsAgainstItself() {
    InARow game = InARow.TIC_TAC_TOE;
    var mcts = Bots.named(game, "mcts:2000");

    Sample decided =
        Sample.of(
            "tic-tac-toe, decided against itself",
            10,
            200,
            match -> outcome(game, match, mcts, mcts).winners().size());

    assertThat(decided.mean()).isZero();
  }

  @Test
  void atFourInARowSixteenTimesTheBudgetWinsNineInTen() {
    var strong = Bots.named(InARow.FOUR, "mcts:1600");
    var weak = Bots.named(InARow.FOUR, "mcts:100");

    Sample won =
        Sample.of(
            "four in a row, mcts:1600 beats mcts:100",
            20,
            300,
            match -> outcome(InARow.FOUR, match, strong, weak).wonBy(seat(match)) ? 1 : 0);

    // Twenty matches can show only that it is the stronger.
    assertThat(won.least()).isGreaterThan(0.5);
    assertThat(won.mean()).isGreaterThan(Sample.FULL ? 0.9 : 0.75);
  }

  @Test
  void atADiceRaceItBeatsHoldingAtTwenty() {
    DiceRace game = new DiceRace();
    var mcts = Bots.named(game, Sample.FULL ? "mcts:500" : "mcts:200");

    Sample won =
        Sample.of(
            "dice race, beats holding at 20",
            200,
            2_000,
            match ->
                outcome(game, match, mcts, DiceRace.HOLD_AT_TWENTY).wonBy(seat(match)) ? 1 : 0);

    // The quick sample can show only that it holds its own.
    assertThat(won.least()).isGreaterThan(Sample.FULL ? 0.5 : 0.33);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void atThreeCardPokerItWinsChipsFromRandomPlay(int place) {
    ThreeCardPoker game = new ThreeCardPoker();
    var bots = seated(place, Bots.named(game, "mcts:100"), Bot.random());

    Sample chips =
        Sample.of(
            "three-card poker, chips a hand in seat " + place,
            2_000,
            10_000,
            match -> (double) game.finalScore(game.play(match, bots), seat(place)).orElseThrow());

    // Random play itself wins an eighth of a chip in the first seat, and loses it in the second.
    assertThat(chips.least()).isGreaterThan(place == 0 ? 0.125 : 0);
  }

  private static <S, V> Outcome outcome(
      SmallGame<S, V> game, int match, Bot<V, Integer> tested, Bot<V, Integer> other) {
    return ((Turn.Over) game.turn(game.play(match, seated(match, tested, other)))).outcome();
  }

  private static <V> List<Bot<V, Integer>> seated(
      int match, Bot<V, Integer> tested, Bot<V, Integer> other) {
    return match % 2 == 0 ? List.of(tested, other) : List.of(other, tested);
  }

  private static Seat seat(int match) {
    return new Seat(match % 2);
  }
}
