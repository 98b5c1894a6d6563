package dev.azar.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.math.StatsAccumulator;
import dev.azar.data.LoadedGame;
import dev.azar.data.lobby.LobbyPackType;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.BotSettings;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Taste;
import dev.azar.kernel.Turn;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The regulars of the embedded pack, in the registered games. */
class TemperamentsTest {
  private static final LobbyPack PACK = Packs.standard(new LobbyPackType());
  private static final Persona CAUTIOUS =
      Collections.max(PACK.personas(), Comparator.comparing(Persona::caution));
  private static final Persona BOLD =
      Collections.max(PACK.personas(), Comparator.comparing(Persona::boldness));

  /** Oskar's care is (95 + 100) / 2 = 97, and Nico's at level 9 is (10 + 36) / 2 = 23. */
  @Test
  void characterSetsBudgetMistakesAndTaste() {
    assertThat(settings(PACK, CAUTIOUS, 27, "chess"))
        .isEqualTo(new BotSettings("search", 97, 0, Optional.of(new Taste(-90, 95))));
    assertThat(settings(PACK, BOLD, 9, "coliseum"))
        .isEqualTo(new BotSettings("mcts", 8, 9, Optional.of(new Taste(85, 5))));
    assertThat(settings(PACK, BOLD, 25, "coliseum").mistakes()).as("at a care of 55").isEqualTo(5);
  }

  @Test
  void aGameThatNoBotCanSearchGetsItsOwnBotWithMistakes() {
    BotSettings nico = settings(PACK, BOLD, 9, "fishing");

    assertThat(nico.name()).isEqualTo("greedy");
    assertThat(nico.mistakes()).isEqualTo(9);
  }

  @Test
  void underVersion1TheyPlayAsTheyDid() {
    LobbyPack first = Packs.load(new LobbyPackType(), PackChoice.of("default@1")).content();

    assertThat(settings(first, BOLD, 9, "coliseum")).isEqualTo(BotSettings.of("greedy"));
  }

  @Test
  void aNumberOutOfRangeIsNamed() {
    PackChoice bad = PackChoice.DEFAULT.set("temperaments.mistakePercent.careless=101");

    assertThatThrownBy(() -> Packs.load(new LobbyPackType(), bad))
        .hasMessageContainingAll("careless", "0 to 100");
  }

  /** See docs/games/lobby.md for the full run. They swap seats after each match. */
  @Test
  void theMostCautiousAndTheBoldestDifferBeyondTheIntervals() {
    for (String game : System.getProperty("azar.regulars.games", "chess").split(",", -1)) {
      LoadedGame loaded = LoadedGame.of(game);
      Map<String, List<StatsAccumulator>> measures = new TreeMap<>();
      for (int trial = 0; trial < Integer.getInteger("azar.regulars.matches", 12); trial++) {
        play(loaded.start(Map.of(), Rng.of(trial)), trial % 2, measures);
      }
      measures.values().removeIf(both -> both.get(0).max() + both.get(1).max() == 0);
      measures.forEach(
          (name, both) ->
              System.out.printf(
                  Locale.ROOT,
                  "%s, %s: cautious %.3f ±%.3f, bold %.3f ±%.3f%n",
                  game,
                  name,
                  both.get(0).mean(),
                  margin(both.get(0)),
                  both.get(1).mean(),
                  margin(both.get(1))));

      assertThat(measures.values())
          .as(game)
          .anyMatch(
              both ->
                  Math.abs(both.get(0).mean() - both.get(1).mean())
                      > margin(both.get(0)) + margin(both.get(1)));
    }
  }

  private static void play(Match start, int boldSeat, Map<String, List<StatsAccumulator>> out) {
    Match match = start;
    List<Map<String, Integer>> counts = List.of(new TreeMap<>(), new TreeMap<>());
    while (match.turn() instanceof Turn.ToAct toAct) {
      Seat seat = toAct.seats().get(0);
      boolean bold = seat.number() == boldSeat;
      Persona persona = bold ? BOLD : CAUTIOUS;
      BotSettings bot =
          new Regulars(PACK).bot(persona, persona.level(), "turn", new Sitting(match, seat));
      String action = match.suggest(seat, bot);
      Map<String, Integer> own = counts.get(bold ? 1 : 0);
      if (action.startsWith("bid ")) {
        own.merge("coins bid", Integer.parseInt(action.substring(4)), Integer::sum);
      } else if (action.startsWith("switch") || action.equals("dive")) {
        own.merge(action.split(" ", -1)[0], 1, Integer::sum);
      }
      match = match.play(match.nextStep(), seat, action).orThrow().state();
    }
    for (Seat winner : ((Turn.Over) match.turn()).outcome().winners()) {
      counts.get(winner.number() == boldSeat ? 1 : 0).put("wins", 1);
    }
    for (String name : List.of("wins", "coins bid", "switch", "dive")) {
      List<StatsAccumulator> both =
          out.computeIfAbsent(name, n -> List.of(new StatsAccumulator(), new StatsAccumulator()));
      both.get(0).add(counts.get(0).getOrDefault(name, 0));
      both.get(1).add(counts.get(1).getOrDefault(name, 0));
    }
  }

  private static double margin(StatsAccumulator stats) {
    return 1.96 * stats.sampleStandardDeviation() / Math.sqrt((double) stats.count());
  }

  private static BotSettings settings(LobbyPack pack, Persona persona, int level, String game) {
    Match match = LoadedGame.of(game).start(Map.of(), Rng.of(1));
    return new Regulars(pack).bot(persona, level, "turn", new Sitting(match, Seat.FIRST));
  }
}
