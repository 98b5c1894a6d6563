package dev.azar.purgatory;

import static dev.azar.purgatory.Design.arena;
import static dev.azar.purgatory.Design.go;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.chess.Move;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaRulesTest {
  private final ArenaRules rules = new ArenaRules(Design.PACK);

  @ParameterizedTest
  @CsvSource({
    "Qh7, e5", "Nf7, d5", "Ra5, e4", "Qe8, d5", "Qe5, d5", "Qd4, e5", "Pd4, d5", "Qh5, e4",
    "Qe6, d4"
  })
  void deathStartsOnTheFirstCentreSquareThatThePieceNeitherHoldsNorAttacks(
      String player, String death) {
    assertThat(rules.start(new ArenaSetup(Champion.parse(player)), Rng.of(1)).view().death())
        .isEqualTo(Square.parse(death));
  }

  @ParameterizedTest
  @CsvSource({
    "Na1, e5, a2 b1 b2 c2, b3",
    "Ba1, c3, '', b2 c3",
    "Pa2, e5, '', a3 a4",
    "Pa2, e5, a3, ''",
    "Pa2, a4, '', a3",
    "Pe4, e5, '', ''",
    "Pd4, e5, '', d5 e5"
  })
  void aPieceMovesAsInChessOverWholeSquares(
      String player, String death, String voids, String reach) {
    assertThat(arena(player, death, voids, 1).view().reach()).isEqualTo(SquareSet.parse(reach));
  }

  @Test
  void aPawnPromotesInFourWays() {
    Arena arena = arena("Pa7", "h1", "", 1);

    assertThat(rules.legal(arena, Seat.FIRST))
        .map(Object::toString)
        .containsExactly("a7a8q", "a7a8r", "a7a8b", "a7a8n");
    assertThat(rules.step(arena, Seat.FIRST, go("a7a8n")).orThrow().state().view().player())
        .hasToString("Na8");
  }

  @ParameterizedTest
  @CsvSource({
    "Ra1, b2b3, not-your-piece",
    "Ra1, a1a3, void",
    "Ra1, a1a4, out-of-reach",
    "Ra1, a1a2q, promotion",
    "Pb7, b7b8, promotion",
    "Ra1, pass, must-move"
  })
  void aBadActionIsRefusedWithItsCode(String player, String action, String code) {
    assertThat(
            rules.step(
                arena(player, "e5", "a3", 1),
                Seat.FIRST,
                action.equals("pass") ? new ArenaAction.Pass() : go(action)))
        .isInstanceOfSatisfying(
            Step.Refused.class,
            refused -> assertThat(refused.code()).isEqualTo("purgatory." + code));
  }

  @Test
  void takingDeathWinsBeforeAnythingCollapses() {
    assertThat(rules.step(arena("Ra5", "e5", "", 10), Seat.FIRST, go("a5e5")).orThrow().events())
        .containsExactly(
            new ArenaEvent.PlayerMoved(Move.parse("a5e5")),
            new ArenaEvent.Ended(Fate.WON, 10),
            new ArenaEvent.DeathSpoke("victory"));
  }

  @Test
  void deathBreaksTiesByTheLowerSquareAndNeverStepsWithoutGettingNearer() {
    Death death = Death.of(Design.withDeath(1, 0).death());

    assertThat(death.pursue(Square.E5, Square.E1, SquareSet.parse("e4"))).isEqualTo(Square.D4);
    assertThat(death.pursue(Square.E5, Square.E1, SquareSet.parse("d4 e4 f4")))
        .isEqualTo(Square.E5);
    assertThat(death.pursue(Square.B3, Square.A1, SquareSet.parse("a2 b2 a3")))
        .isEqualTo(Square.B3);
  }

  @ParameterizedTest
  @CsvSource({
    "Rd4, e5, '', d4",
    "Re1, e5, '', d4",
    "Re1, e5, e2, e4",
    "Ra8, h8, g7 h7, g8",
    "Ba1, h8, '', h7"
  })
  void aWaryDeathTakesThePlayerOrElseTheNearestSquareOutOfItsReach(
      String player, String from, String voids, String to) {
    assertThat(
            Death.of(Design.withDeath(1, 100).death())
                .move(arena(player, from, voids, 1).view(), true))
        .isEqualTo(Square.parse(to));
  }

  @Property(seed = "1", tries = 200)
  void noDuelOutlastsTurn36AndDeathWarnsOnEveryFifthTurn(
      @ForAll long seed, @ForAll @IntRange(max = 303) int start) {
    ArenaGame game = new ArenaGame(Design.withDeath(0, 0));
    Bot<ArenaView, ArenaAction> pacifist =
        (view, legal, rng) ->
            legal.stream()
                .filter(action -> !action.toString().contains(view.death().toString()))
                .findFirst()
                .orElse(legal.get(0));
    AtomicInteger turn = new AtomicInteger();

    Arena end =
        Playout.run(
            game.rules(),
            game.start(new ArenaSetup(Champion.all().get(start)), Rng.of(seed)),
            Rng.of(seed),
            List.of(pacifist),
            36,
            (seat, action, step) ->
                assertThat(step.events().contains(new ArenaEvent.DeathSpoke("warning")))
                    .isEqualTo(
                        turn.incrementAndGet() % 5 == 0 && step.state().view().fate() != Fate.WON));

    assertThat(end.view().fate()).isNotEqualTo(Fate.OPEN);
    assertThat(end.view().turn()).isEqualTo(turn.get());
  }

  @Property(seed = "1", tries = 50)
  void changingTheBotChangesNoDrawOfTheGames(@ForAll long seed) {
    // A Death that never moves leaves the same squares to draw from, whatever the player does.
    ArenaGame game = new ArenaGame(Design.withDeath(0, 50));
    List<List<ArenaEvent>> luck = new ArrayList<>();
    for (Bot<ArenaView, ArenaAction> bot : game.bots().values()) {
      List<ArenaEvent> drawn = new ArrayList<>();
      Playout.run(
          game.rules(),
          game.start(new ArenaSetup(Champion.parse("Bb1")), Rng.of(seed)),
          Rng.of(seed),
          List.of(bot),
          6,
          (seat, action, step) ->
              step.events().stream().filter(game::discloses).forEach(drawn::add));
      luck.add(drawn);
    }
    int shared = luck.stream().mapToInt(List::size).min().orElseThrow();

    assertThat(shared).isGreaterThanOrEqualTo(3);
    assertThat(luck.stream().map(drawn -> drawn.subList(0, shared)).distinct()).hasSize(1);
  }

  @Test
  void theSearchBotAlwaysFindsAQueensForcedWin() {
    assertThat(wins(Design.PACK, "search", "Qh7", 50)).isEqualTo(50);
  }

  @Test
  void searchBeatsGreedyWhichBeatsRandom() {
    // With 600 duels each, a difference of 57 wins is beyond a 99.9% bound.
    long greedy = wins(Design.PACK, "greedy", "Bg6", 600);

    assertThat(wins(Design.PACK, "search", "Bg6", 600)).isGreaterThan(greedy + 57);
    assertThat(greedy).isGreaterThan(wins(Design.PACK, "random", "Bg6", 600) + 57);
  }

  private static long wins(PurgatoryPack pack, String bot, String player, int duels) {
    ArenaGame game = new ArenaGame(pack);
    return IntStream.range(0, duels)
        .mapToObj(Rng.of(1)::fork)
        .map(
            seed ->
                Playout.run(
                    game.rules(),
                    game.start(new ArenaSetup(Champion.parse(player)), seed),
                    seed,
                    List.of(game.bots().get(bot)),
                    40,
                    Playout.unwatched()))
        .filter(end -> end.view().fate() == Fate.WON)
        .count();
  }
}
