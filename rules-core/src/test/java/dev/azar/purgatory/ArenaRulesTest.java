package dev.azar.purgatory;

import static dev.azar.purgatory.Design.arena;
import static dev.azar.purgatory.Design.go;
import static dev.azar.purgatory.Design.withDeath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.azar.chess.Move;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
  void aPieceWithNoMovePassesAndDeathStillComes() {
    Arena blocked = arena("Pe4", "e5", "", 1);
    ArenaAction pass = new ArenaGame(Design.PACK).read("pass", blocked.view()).orElseThrow();
    Step.Accepted<Arena, ArenaEvent> step = rules.step(blocked, Seat.FIRST, pass).orThrow();

    assertThat(rules.legal(blocked, Seat.FIRST)).map(Object::toString).containsExactly("pass");
    assertThat(step.events())
        .containsExactly(
            new ArenaEvent.PlayerPassed(),
            new ArenaEvent.DeathMoved(Square.E5, Square.E4, false),
            new ArenaEvent.Ended(Fate.CAUGHT, 1),
            new ArenaEvent.DeathSpoke("defeat"));
    assertThat(rules.turn(step.state())).isEqualTo(new Turn.Over(Outcome.noWinner("caught")));
  }

  @Test
  void aFallEndsTheTurnBeforeASecondCollapseOrDeathsMove() {
    Arena last = arena("Ra1", "h8", SquareSet.ALL.without(SquareSet.parse("a1 h8")).toString(), 8);
    Step.Accepted<Arena, ArenaEvent> step =
        rules.step(last, Seat.FIRST, new ArenaAction.Pass()).orThrow();

    assertThat(step.events())
        .containsExactly(
            new ArenaEvent.PlayerPassed(),
            new ArenaEvent.Collapsed(Square.A1),
            new ArenaEvent.Ended(Fate.FELL, 8),
            new ArenaEvent.DeathSpoke("defeat"));
    assertThat(rules.turn(step.state())).isEqualTo(new Turn.Over(Outcome.noWinner("fell")));
  }

  @Test
  void everyWholeSquareButDeathsIsAsLikelyToCollapse() {
    Map<ArenaEvent, Long> counts =
        turns(rules, arena("Ra1", "h8", "c3 d3", 3), 6_100)
            .filter(ArenaEvent.Collapsed.class::isInstance)
            .collect(Collectors.groupingBy(event -> event, Collectors.counting()));

    assertThat(counts)
        .hasSize(61)
        .doesNotContainKeys(
            new ArenaEvent.Collapsed(Square.H8),
            new ArenaEvent.Collapsed(Square.C3),
            new ArenaEvent.Collapsed(Square.D3))
        .allSatisfy((event, count) -> assertThat(count).isCloseTo(100, within(43L)));
  }

  @Test
  void deathIsWaryAsOftenAsThePackSays() {
    assertThat(
            turns(new ArenaRules(withDeath(1, 30)), arena("Ra1", "h8", "", 1), 2_000)
                .filter(event -> event instanceof ArenaEvent.DeathMoved moved && moved.wary())
                .count())
        .isCloseTo(600, within(68L));
  }

  @Test
  void theBannerOpensWithALineFromThePoolAndThenHoldsDeathsLatest() {
    ArenaRules talkative = new ArenaRules(withMoreLines());
    ArenaSetup setup = new ArenaSetup(Champion.parse("Qh7"));

    assertThat(
            IntStream.range(0, 30)
                .mapToObj(seed -> talkative.start(setup, Rng.of(seed)).view().banner()))
        .containsOnly("start", "welcome");
    assertThat(bannerAfter(arena("Ra1", "h8", "", 4), "a1a2")).isEqualTo("start");
    assertThat(bannerAfter(arena("Ra1", "h8", "", 5), "a1a2")).isEqualTo("warning");
    assertThat(bannerAfter(arena("Ra1", "a8", "", 5), "a1a8")).isEqualTo("victory");
  }

  @Test
  void rewritingDeathsLinesMovesNoCollapse() {
    Arena fifthTurn = arena("Ra1", "h8", "", 5);

    assertThat(
            turns(new ArenaRules(withMoreLines()), fifthTurn, 20)
                .filter(ArenaEvent.Collapsed.class::isInstance))
        .hasSize(20)
        .isEqualTo(
            turns(rules, fifthTurn, 20).filter(ArenaEvent.Collapsed.class::isInstance).toList());
  }

  @Test
  void onlySeatZeroActsAndOnlyUntilTheEnd() {
    Arena open = arena("Ra5", "e5", "", 1);
    Arena won = rules.step(open, Seat.FIRST, go("a5e5")).orThrow().state();

    assertThat(rules.legal(open, Seat.SECOND)).isEmpty();
    assertThat(rules.legal(won, Seat.FIRST)).isEmpty();
    assertThat(rules.step(open, Seat.SECOND, go("a5a6")))
        .hasFieldOrPropertyWithValue("code", "match.not-your-turn");
    assertThat(rules.step(won, Seat.FIRST, go("e5e6")))
        .hasFieldOrPropertyWithValue("code", "match.over");
  }

  @Test
  void noEventIsSecretAndOnlyThoseOfChanceTellMoreThanTheBoard() {
    List<ArenaEvent> events =
        rules.step(arena("Ra1", "h8", "", 5), Seat.FIRST, go("a1a2")).orThrow().events();

    assertThat(events)
        .allSatisfy(event -> assertThat(rules.shown(event, Seat.FIRST)).contains(event));
    assertThat(events)
        .filteredOn(new ArenaGame(Design.PACK)::discloses)
        .hasExactlyElementsOfTypes(ArenaEvent.Collapsed.class, ArenaEvent.DeathMoved.class);
  }

  @ParameterizedTest
  @CsvSource({"g7g8q, g7g8q", "g8n, g7g8n", "e4, g7e4", "roll,"})
  void aMoveIsReadInFullOrByWhereItGoes(String text, String id) {
    assertThat(
            new ArenaGame(Design.PACK)
                .read(text, arena("Pg7", "a1", "", 1).view())
                .map(Object::toString))
        .isEqualTo(Optional.ofNullable(id));
  }

  @ParameterizedTest
  @CsvSource({
    "e5, '', 0, OPEN, turn must be 1 or more",
    "e5, e5, 1, OPEN, Death cannot stand on the void",
    "e5, a1, 1, OPEN, it has fallen",
    "e5, '', 1, FELL, it has fallen",
    "a1, '', 1, OPEN, one took the other",
    "e5, '', 1, CAUGHT, one took the other"
  })
  void aBoardThatNoDuelCouldReachCannotBeBuilt(
      String death, String voids, int turn, Fate fate, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new ArenaView(
                    Champion.parse("Ra1"),
                    Square.parse(death),
                    SquareSet.parse(voids),
                    turn,
                    fate,
                    ""))
        .withMessageContaining(cause);
  }

  private String bannerAfter(Arena arena, String move) {
    return rules.step(arena, Seat.FIRST, go(move)).orThrow().state().view().banner();
  }

  /** The events of a rook's step from a1 to a2, under each of so many seeds. */
  private static Stream<ArenaEvent> turns(ArenaRules under, Arena arena, int seeds) {
    return IntStream.range(0, seeds)
        .mapToObj(seed -> new Arena(arena.view(), Rng.of(seed)))
        .flatMap(seeded -> under.step(seeded, Seat.FIRST, go("a1a2")).orThrow().events().stream());
  }

  private static PurgatoryPack withMoreLines() {
    Voice voice =
        new Voice.Builder()
            .from(Design.PACK.voice())
            .addStart("welcome")
            .addWarning("hurry")
            .build();
    return new PurgatoryPack.Builder().from(Design.PACK).voice(voice).build();
  }
}
