package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.kernel.Pennies.Event;
import dev.azar.kernel.Pennies.State;
import dev.azar.kernel.Pennies.View;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LawsTest {
  @Property(seed = "1", tries = 30)
  void aSoundGameKeepsEveryLaw(@ForAll long seed) {
    assertThat(Laws.of(new Pennies(), new Pennies.Shelf()).checkRandomMatch(3, Rng.of(seed), 100))
        .isEmpty();
  }

  @Test
  void aHiddenCounterBreaksDeterminism() {
    AtomicInteger calls = new AtomicInteger();
    assertBreaks(
        Law.DETERMINISM,
        "second time",
        new Pennies() {
          @Override
          int points(List<Integer> chosen, Seat last) {
            return calls.incrementAndGet();
          }
        });
  }

  @Test
  void aStartThatIgnoresItsSeedBreaksDeterminism() {
    AtomicInteger calls = new AtomicInteger();
    assertBreaks(
        Law.DETERMINISM,
        "Two starts",
        new Pennies() {
          @Override
          public State start(Integer rounds, Rng seed) {
            return super.start(rounds, Rng.of(calls.incrementAndGet()));
          }
        });
  }

  @Test
  void writingIntoTheOldStateBreaksImmutability() {
    assertBreaks(
        Law.IMMUTABILITY,
        "changes the state",
        new Pennies() {
          @Override
          public Step<State, Event> step(State state, Seat seat, Integer side) {
            Step<State, Event> step = super.step(state, seat, side);
            state.chosen().set(seat.number(), side);
            return step;
          }
        });
  }

  @Test
  void refusingAListedActionBreaksLegality() {
    assertBreaks(
        Law.LEGALITY,
        "listed but refused",
        new Pennies() {
          @Override
          public Step<State, Event> step(State state, Seat seat, Integer side) {
            return side == 1 ? Step.refused("no", "No.") : super.step(state, seat, side);
          }
        });
  }

  @Test
  void acceptingAnUnlistedActionBreaksLegality() {
    assertBreaks(
        Law.LEGALITY,
        "accepted but not listed",
        new Pennies() {
          @Override
          public List<Integer> legal(State state, Seat seat) {
            return super.legal(state, seat).stream()
                .filter(side -> state.roundsLeft() > 1 || side == 0)
                .toList();
          }
        });
  }

  @Test
  void throwingAtABadActionBreaksLegality() {
    assertBreaks(
        Law.LEGALITY,
        "throws",
        new Pennies() {
          @Override
          public Step<State, Event> step(State state, Seat seat, Integer side) {
            return super.step(state, seat, side).orThrow();
          }
        });
  }

  @Test
  void aSeatWithNothingToDoBreaksProgress() {
    assertBreaks(
        Law.PROGRESS,
        "no legal action",
        new Pennies() {
          @Override
          public List<Integer> legal(State state, Seat seat) {
            return state.roundsLeft() == 1 ? List.of() : super.legal(state, seat);
          }
        });
  }

  @Test
  void aFieldThatIsNotStoredBreaksSaving() {
    Codec forgetful =
        new Pennies.Shelf() {
          @Override
          public String write(Object value) {
            return super.write(
                value instanceof State state
                    ? new State(state.roundsLeft(), state.score(), state.chosen(), Rng.of(0))
                    : value);
          }
        };

    assertThat(Laws.of(new Pennies(), forgetful).checkRandomMatch(2, Rng.of(1), 100))
        .contains(
            new Violation(
                Law.SAVING, "The loaded state is not the one saved.", ImmutableList.of()));
  }

  @Test
  void aViewThatShowsTheOthersChoiceBreaksSecrecy() {
    assertBreaks(
        Law.SECRECY,
        "its view",
        new Pennies() {
          @Override
          public View view(State state, Seat seat) {
            return new View(state.roundsLeft(), state.score(), state.chosen().get(0), false);
          }
        });
  }

  @Test
  void anEventThatShowsTheOthersChoiceBreaksSecrecy() {
    assertBreaks(
        Law.SECRECY,
        "the events",
        new Pennies() {
          @Override
          public Optional<Event> shown(Event event, Seat seat) {
            return Optional.of(event);
          }
        });
  }

  @Test
  void aLegalListOrderedByTheOthersChoiceBreaksSecrecy() {
    assertBreaks(
        Law.SECRECY,
        "its legal actions",
        new Pennies() {
          @Override
          public List<Integer> legal(State state, Seat seat) {
            return state.chosen().contains(1)
                ? Lists.reverse(super.legal(state, seat))
                : super.legal(state, seat);
          }
        });
  }

  @Test
  void aRefusalThatTellsOfTheLuckBreaksSecrecy() {
    assertBreaks(
        Law.SECRECY,
        "the refusal",
        new Pennies() {
          @Override
          public Step<State, Event> step(State state, Seat seat, Integer side) {
            return turn(state).awaits(seat)
                ? super.step(state, seat, side)
                : Step.refused("wait", "Wait: " + state.rng());
          }
        });
  }

  @Test
  void favouringWhoeverChoosesLastBreaksSimultaneity() {
    assertBreaks(
        Law.SIMULTANEITY,
        "comes before",
        new Pennies() {
          @Override
          int points(List<Integer> chosen, Seat last) {
            return last.number();
          }
        });
  }

  @Test
  void aStepThatThrowsAmongOtherSecretsBreaksLegality() {
    assertBreaks(
        Law.LEGALITY,
        "in a state from withOtherSecrets, throws",
        new Pennies() {
          @Override
          public Step<State, Event> step(State state, Seat seat, Integer side) {
            checkState(state.rng().equals(Rng.of(1)), "another seed");
            return super.step(state, seat, side);
          }
        });
  }

  @ParameterizedTest
  @CsvSource({"0, the same id", "concede, keeps for itself"})
  void anIdThatIsSharedOrIsTheMatchsOwnBreaksLegality(String idOfTails, String detail) {
    assertBreaks(
        Law.LEGALITY,
        detail,
        new Pennies() {
          @Override
          public String write(Integer side) {
            return side == 0 ? "0" : idOfTails;
          }
        });
  }

  @Test
  void twoSeatsMayUseOneIdForActionsOfTheirOwn() {
    Pennies ownCoins =
        new Pennies() {
          @Override
          public List<Integer> legal(State state, Seat seat) {
            return Lists.transform(super.legal(state, seat), side -> side + 10 * seat.number());
          }

          @Override
          public String write(Integer coin) {
            return Integer.toString(coin % 10);
          }

          @Override
          public Step<State, Event> step(State state, Seat seat, Integer coin) {
            return coin / 10 == seat.number()
                ? super.step(state, seat, coin % 10)
                : Step.refused("pennies.not-yours", "That coin is not yours.");
          }
        };

    assertThat(Laws.of(ownCoins, new Pennies.Shelf()).checkRandomMatch(2, Rng.of(1), 100))
        .isEmpty();
  }

  @Test
  void actionsListedForASeatThatIsNotToActBreakLegality() {
    assertBreaks(
        Law.LEGALITY,
        "is not to act but has legal actions",
        new Pennies() {
          @Override
          public List<Integer> legal(State state, Seat seat) {
            return List.of(0, 1);
          }
        });
  }

  @Test
  void waitingForASeatThatIsNotThereBreaksProgress() {
    assertBreaks(
        Law.PROGRESS,
        "a seat that it does not have",
        new Pennies() {
          @Override
          public Turn turn(State state) {
            return Turn.of(new Seat(2));
          }
        });
  }

  @Test
  void aTurnThatFollowsTheLuckBreaksSecrecy() {
    assertBreaks(
        Law.SECRECY,
        "whose turn it is",
        new Pennies() {
          @Override
          public Turn turn(State state) {
            return state.rng().equals(Rng.of(1)) ? super.turn(state) : Turn.of(Seat.FIRST);
          }
        });
  }

  @Test
  void aGameMayDeclareWhatItsEventsAndItsLegalListsGiveAway() {
    Pennies open =
        new Pennies() {
          @Override
          public Optional<Event> shown(Event event, Seat seat) {
            return Optional.of(event);
          }

          @Override
          public boolean discloses(Event event) {
            return event.side() == 1;
          }

          @Override
          public List<Integer> legal(State state, Seat seat) {
            List<Integer> sides = super.legal(state, seat);
            return state.chosen().contains(1) ? Lists.reverse(sides) : sides;
          }

          @Override
          public boolean legalityBetraysSecrets(State state, Seat seat) {
            return true;
          }
        };

    assertThat(Laws.of(open, new Pennies.Shelf()).checkRandomMatch(3, Rng.of(1), 100)).isEmpty();
  }

  @Test
  void aCodecThatThrowsBreaksSaving() {
    Codec unreadable =
        new Pennies.Shelf() {
          @Override
          public Object read(String text, Type type) {
            throw new IllegalArgumentException("no such field");
          }
        };

    assertThat(Laws.of(new Pennies(), unreadable).checkRandomMatch(2, Rng.of(1), 100))
        .contains(
            new Violation(
                Law.SAVING,
                "The state cannot be saved and loaded: no such field",
                ImmutableList.of()));
  }

  @Test
  void aRandomMatchStopsAtItsStepsAndAGivenOneAtItsFirstIllegalAction() {
    // The flaw shows once the first round is over, which takes two steps.
    Laws<Integer> laws =
        Laws.of(
            new Pennies() {
              @Override
              public List<Integer> legal(State state, Seat seat) {
                return state.roundsLeft() == 1 ? List.of() : super.legal(state, seat);
              }
            },
            new Pennies.Shelf());
    Played first = new Played(Seat.FIRST, "0");

    assertThat(laws.checkRandomMatch(2, Rng.of(1), 1)).isEmpty();
    assertThat(laws.checkRandomMatch(2, Rng.of(1), 2)).isPresent();
    assertThat(laws.check(2, Rng.of(1), List.of(first, first, new Played(Seat.SECOND, "0"))))
        .isEmpty();
  }

  @Test
  void anEventMayTellWhatTheNextViewShowsButNotTheLuck() {
    assertThat(
            Laws.of(announcing(State::score), new Pennies.Shelf())
                .checkRandomMatch(3, Rng.of(1), 100))
        .isEmpty();
    assertBreaks(Law.SECRECY, "the events", announcing(state -> (int) state.rng().key()));
  }

  /** Each step tells everyone one number about the state after it, and nothing else. */
  private static Pennies announcing(ToIntFunction<State> number) {
    return new Pennies() {
      @Override
      public Step<State, Event> step(State state, Seat seat, Integer side) {
        Step<State, Event> step = super.step(state, seat, side);
        return step instanceof Step.Accepted<State, Event> done
            ? Step.accepted(done.state(), List.of(new Event(seat, number.applyAsInt(done.state()))))
            : step;
      }

      @Override
      public Optional<Event> shown(Event event, Seat seat) {
        return Optional.of(event);
      }
    };
  }

  /** The violation's own actions must bring it about again. */
  private static void assertBreaks(Law law, String detail, Pennies game) {
    Laws<Integer> laws = Laws.of(game, new Pennies.Shelf());

    Violation violation = laws.checkRandomMatch(2, Rng.of(1), 100).orElseThrow();

    assertThat(violation.law()).isEqualTo(law);
    assertThat(violation.detail()).contains(detail);
    assertThat(laws.check(2, Rng.of(1), violation.actions())).contains(violation);
  }
}
