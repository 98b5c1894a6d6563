package dev.azar.sim.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.LoadedGame;
import dev.azar.data.Registry;
import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays each embedded game in Spanish, and looks for any English in what is shown. */
class SpanishGamesTest {
  private static final int MOST_STEPS = 60_000;
  private static final int MOST_TYPED = 12;

  private final SpanishReader spanish = new SpanishReader();

  static Stream<String> games() {
    return SpanishReader.embedded(Registry.games());
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGameIsPlayedToItsEnd(String name) {
    Match match = LoadedGame.of(name).start(Map.of(), Rng.of(1));
    spanish.reads(match.in(spanish).help().orElseThrow());
    List<String> earlier = new ArrayList<>(List.of("zzz"));
    while (match.turn() instanceof Turn.ToAct toAct && match.nextStep() < MOST_STEPS) {
      Seat seat = toAct.seats().get(0);
      // A screen costs more than a step, and a long game has thousands that are alike.
      if (match.nextStep() < 60 || match.nextStep() % 41 == 0) {
        look(match, seat);
        String old = earlier.get(match.nextStep() * 7 % earlier.size());
        if (match.play(match.nextStep(), seat, old)
            instanceof Step.Refused<Match, Played> refused) {
          spanish.reads(spanish.refusal(refused).replace(old, ""));
        }
      }
      String action = match.suggest(seat, name.equals("chess") ? "random" : match.defaultBot(seat));
      earlier.add(action);
      match = match.play(match.nextStep(), seat, action).orThrow().state();
      spanish.reads(match.in(spanish).tell(Seat.FIRST));
    }
    MatchText end = match.in(spanish);
    match.seats().forEach(seat -> spanish.reads(List.of(end.draw(seat), end.ending(seat))));

    assertThat(match.turn()).isInstanceOf(Turn.Over.class);
    assertThat(end.ending()).as("an ending in words, with no code").doesNotContain("(");
    spanish.assertNoEnglish(Registry.game(name));
  }

  /** Reads the screen and the choices, and types some of them as they are shown. */
  private void look(Match match, Seat seat) {
    MatchText text = match.in(spanish);
    Map<String, String> choices = text.choices(seat);
    spanish.reads(text.draw(seat));
    spanish.reads(choices.keySet());
    spanish.reads(choices.values());

    List<String> ids = match.legal(seat);
    List<String> typed = List.copyOf(choices.keySet());
    assertThat(typed).hasSameSizeAs(ids);
    for (int i = 0; i < ids.size(); i += 1 + ids.size() / MOST_TYPED) {
      String meant = text.actionsIn(seat, typed.get(i)).get(0);
      assertThat(match.play(match.nextStep(), seat, meant).orThrow().events())
          .as(typed.get(i))
          .containsExactly(new Played(seat, ids.get(i)));
    }
  }
}
