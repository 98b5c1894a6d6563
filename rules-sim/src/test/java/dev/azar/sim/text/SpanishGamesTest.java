package dev.azar.sim.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.LoadedGame;
import dev.azar.data.Options;
import dev.azar.data.Registry;
import dev.azar.data.RulesPlugin;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.Packs;
import dev.azar.data.text.Language;
import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.kernel.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays each embedded game and world in Spanish, and looks for any English in what is shown. */
class SpanishGamesTest {
  private static final int MOST_STEPS = 60_000;
  private static final int WORLD_STEPS = 1_500;

  /** These catch a sentence that never went through the catalogue, and so could not fall back. */
  private static final String ENGLISH =
      "(?is).*(?<![\\p{L}-])(the|you|your|and|with|is|of|seat)(?![\\p{L}-]).*";

  private final Set<String> fellBack = new TreeSet<>();
  private final Set<String> shown = new LinkedHashSet<>();
  private final Language spanish = Language.of("es").onFallback(fellBack::add);

  static Stream<String> games() {
    return embedded(Registry.games());
  }

  static Stream<String> worlds() {
    return embedded(Registry.worlds());
  }

  private static Stream<String> embedded(List<? extends RulesPlugin<?, ?, ?>> all) {
    return all.stream()
        .filter(plugin -> plugin.getClass().getName().startsWith("dev.azar.data."))
        .map(RulesPlugin::name);
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGameIsPlayedToItsEnd(String name) {
    Match match = LoadedGame.of(name).start(Map.of(), Rng.of(1));
    List<String> earlier = new ArrayList<>(List.of("zzz"));
    while (match.turn() instanceof Turn.ToAct toAct && match.nextStep() < MOST_STEPS) {
      Seat seat = toAct.seats().get(0);
      // A screen costs more than a step, and a long game has thousands that are alike.
      if (match.nextStep() < 60 || match.nextStep() % 41 == 0) {
        shown.add(match.in(spanish).draw(seat));
        shown.addAll(match.in(spanish).explain(seat).values());
        String old = earlier.get(match.nextStep() * 7 % earlier.size());
        if (match.play(match.nextStep(), seat, old)
            instanceof Step.Refused<Match, Played> refused) {
          shown.add(spanish.refusal(refused).replace(old, ""));
        }
      }
      String action = match.suggest(seat, name.equals("chess") ? "random" : match.defaultBot(seat));
      earlier.add(action);
      match = match.play(match.nextStep(), seat, action).orThrow().state();
      shown.addAll(match.in(spanish).tell(Seat.FIRST));
    }
    MatchText end = match.in(spanish);
    match.seats().forEach(seat -> shown.addAll(List.of(end.draw(seat), end.ending(seat))));

    assertThat(match.turn()).isInstanceOf(Turn.Over.class);
    assertThat(end.ending()).as("an ending in words, with no code").doesNotContain("(");
    assertNoEnglish();
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void aWorldIsRunOnGoodAndBadCommands(String name) {
    run(Registry.world(name));

    assertNoEnglish();
  }

  private <P, O, U> void run(WorldPlugin<P, O, U> plugin) {
    P pack = Packs.standard(plugin.packType());
    run(
        plugin.world(pack),
        plugin.setup(pack, Options.bind(plugin.options(), Map.of(), InputFile::named), Rng.of(1)));
  }

  private <U, S, C, E> void run(World<U, S, C, E> world, U setup) {
    S state = world.start(setup, Rng.of(1));
    long now = 0;
    for (int i = 0; i < WORLD_STEPS; i++) {
      World.Timed<C> next = world.sample(state, now, Rng.of(2).fork(i));
      Step<S, E> step = world.machine().step(state, next.command(), next.atMillis());
      if (step instanceof Step.Refused<S, E> refused) {
        shown.add(spanish.refusal(refused));
        continue;
      }
      state = step.orThrow().state();
      now = next.atMillis();
      step.orThrow().events().forEach(event -> shown.add(world.tell(event, spanish)));
    }
  }

  private void assertNoEnglish() {
    assertThat(fellBack).isEmpty();
    assertThat(shown).hasSizeGreaterThan(3);
    // What stands in quotes may be a player's own words.
    assertThat(
            shown.stream()
                .map(text -> text.replaceAll("«[^»]*»", ""))
                .filter(text -> text.matches(ENGLISH) || text.contains("{"))
                .limit(5))
        .isEmpty();
  }
}
