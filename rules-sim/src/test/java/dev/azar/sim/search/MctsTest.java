package dev.azar.sim.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Taste;
import dev.azar.kernel.Turn;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The search on games so small that the right choice can be worked out by hand. */
class MctsTest {
  private static final List<Integer> DIGITS = List.of(0, 1, 2);

  /** The seats add digits to a text in turn, for ever unless a test says how it ends. */
  private static class Digits extends SmallGame<Digits.State, Digits.Seen> {
    record State(String text, Rng rng) {}

    record Seen(Seat seat, String text) {}

    @Override
    public State start(Integer seats, Rng seed) {
      return new State("", seed);
    }

    @Override
    public Turn turn(State state) {
      return Turn.of(new Seat(state.text().length() % 2));
    }

    @Override
    public List<Integer> legal(State state, Seat seat) {
      return DIGITS;
    }

    @Override
    State after(State state, Seat seat, int digit) {
      return new State(state.text() + digit, state.rng());
    }

    @Override
    public Seen view(State state, Seat seat) {
      return new Seen(seat, state.text());
    }

    @Override
    public Optional<State> imagine(Seen view, Rng rng) {
      return Optional.of(new State(view.text(), rng));
    }
  }

  @Test
  void ofThreeSeatsEachPlaysForItself() {
    // After 0 the third seat can take the win from the first. After 1 it loses whatever it does.
    Digits game =
        new Digits() {
          @Override
          public Turn turn(State state) {
            String text = state.text();
            if (text.length() < 3) {
              return Turn.of(new Seat(text.length()));
            }
            return switch (text.charAt(0)) {
              case '0' -> won(text.endsWith("2") ? 2 : 0);
              case '1' -> won(state.rng().draws().below(2));
              default -> won(1);
            };
          }
        };

    assertThat(openings(Mcts.of(game))).containsOnly(1);
  }

  @Test
  void aSeatThatChoosesAtTheSameTimeCannotAnswerTheChoice() {
    // Seat 1 wins by guessing a 0 or a 1, which is an even bet. A 2 wins one time in five.
    Digits game =
        new Digits() {
          @Override
          public Turn turn(State state) {
            String text = state.text();
            if (text.length() < 2) {
              return text.isEmpty() ? new Turn.ToAct(Seat.upTo(2)) : Turn.of(Seat.SECOND);
            }
            if (text.startsWith("2")) {
              return won(state.rng().draws().percent(20) ? 0 : 1);
            }
            return won(text.charAt(0) == text.charAt(1) ? 1 : 0);
          }

          @Override
          public Seen view(State state, Seat seat) {
            return new Seen(seat, "");
          }
        };

    assertThat(openings(Mcts.of(game))).containsOnly(0, 1);
  }

  @Test
  void aloneItPlaysForTheScoreOrForTheWinAsItsTasteIs() {
    // A 0 is a sure win of 10 points. A 1 wins 100 points half of the time. A 2 gets nothing.
    Digits game =
        new Digits() {
          @Override
          public Turn turn(State state) {
            if (state.text().isEmpty()) {
              return Turn.of(Seat.FIRST);
            }
            return points(state) > 0 ? won(0) : new Turn.Over(Outcome.noWinner("lost"));
          }

          @Override
          public OptionalLong finalScore(State state, Seat seat) {
            return OptionalLong.of(points(state));
          }

          private int points(State state) {
            return List.of(10, 100 * state.rng().draws().below(2), 0)
                .get(Integer.parseInt(state.text()));
          }
        };

    assertThat(openings(Mcts.of(game))).containsOnly(1);
    assertThat(openings(Mcts.of(game).withTaste(new Taste(0, 0)))).containsOnly(0);
  }

  @Test
  void itFindsTheOneWinInAGameThatOtherwiseNeverEnds() {
    Digits game =
        new Digits() {
          @Override
          public Turn turn(State state) {
            return state.text().equals("2") ? won(0) : super.turn(state);
          }
        };

    assertThat(openings(Mcts.of(game).withBudget(12))).containsOnly(2);
  }

  @Test
  void aLentValueJudgesWhatNeverEnds() {
    Mcts.Value<Digits.State> likesOne =
        (state, seat) -> state.text().startsWith("1") == seat.equals(Seat.FIRST) ? 0.9 : 0.1;

    assertThat(openings(Mcts.of(new Digits()).withValue(2, likesOne))).containsOnly(1);
  }

  @Test
  void itRunsItsBudgetAndKeepsOneViewASeatFromEachSimulationAtMost() {
    int budget = 300;
    List<WeakReference<Digits.Seen>> views = new ArrayList<>();
    AtomicInteger valued = new AtomicInteger();
    AtomicInteger kept = new AtomicInteger();
    Digits game =
        new Digits() {
          @Override
          public Seen view(State state, Seat seat) {
            Seen seen = super.view(state, seat);
            views.add(new WeakReference<>(seen));
            return seen;
          }
        };
    Mcts.Value<Digits.State> counting =
        (state, seat) -> {
          if (seat.equals(Seat.FIRST) && valued.incrementAndGet() == budget) {
            System.gc();
            kept.set((int) views.stream().filter(view -> view.get() != null).count());
          }
          return 0.5;
        };

    opening(
        Mcts.of(game).withPlayoutBot(Bot.random()).withValue(50, counting).withBudget(budget), 1);

    assertThat(valued).hasValue(budget);
    assertThat(views).hasSizeGreaterThan(50 * budget);
    assertThat(kept.get()).isBetween(1, 2 * budget);
  }

  @Test
  void aGameWithoutImagineIsToldWhatToWrite() {
    Digits game =
        new Digits() {
          @Override
          public Optional<State> imagine(Seen view, Rng rng) {
            return Optional.empty();
          }
        };
    String advice = "override \"Optional<S> imagine(V view, Rng rng)\"";

    assertThatThrownBy(() -> Bots.named(game, 2, "mcts")).hasMessageContaining(advice);
    assertThatThrownBy(() -> opening(Mcts.of(game), 1)).hasMessageContaining(advice);
  }

  @Test
  void aGamesOwnBotWinsOverTheNameMcts() {
    Bot<Digits.Seen, Integer> own = (view, legal, rng) -> 2;
    Digits game =
        new Digits() {
          @Override
          public ImmutableMap<String, Bot<Seen, Integer>> bots() {
            return ImmutableMap.of("mcts", own, "deep:3", own);
          }
        };

    assertThat(Bots.named(game, 2, "mcts")).isSameAs(own);
    assertThat(Bots.named(game, "deep:3")).isSameAs(own);
    assertThatThrownBy(() -> Bots.named(game, "mcts:50"))
        .hasMessageContaining("mcts does not search");
  }

  private static Turn won(int seat) {
    return new Turn.Over(Outcome.win(new Seat(seat), "won"));
  }

  private static List<Integer> openings(Bot<Digits.Seen, Integer> bot) {
    return IntStream.range(0, 12).mapToObj(seed -> opening(bot, seed)).toList();
  }

  private static int opening(Bot<Digits.Seen, Integer> bot, int seed) {
    return bot.choose(new Digits.Seen(Seat.FIRST, ""), DIGITS, Rng.of(seed));
  }
}
