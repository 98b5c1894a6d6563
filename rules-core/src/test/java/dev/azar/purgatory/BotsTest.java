package dev.azar.purgatory;

import static dev.azar.purgatory.Design.arena;
import static dev.azar.purgatory.Design.chapter;
import static dev.azar.purgatory.Design.fogged;
import static dev.azar.purgatory.Design.withChapters;
import static dev.azar.purgatory.Design.withDeath;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.chess.Position;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BotsTest {
  @Test
  void theGreedyBotTakesDeathElseKeepsOutOfItsReachElseMovesAnyhow() {
    assertThat(choices(Design.PACK, "greedy", arena("Ra5", "e5", "", 1))).containsOnly("a5e5");
    assertThat(choices(Design.PACK, "greedy", arena("Nb1", "e5", "", 1)))
        .containsOnly("b1a3", "b1d2");
    assertThat(choices(Design.PACK, "greedy", arena("Na1", "c3", "", 1)))
        .containsOnly("a1b3", "a1c2");
  }

  @Test
  void theGreedyBotHidesBehindAWallOnlyFromADeathThatIsNeverWary() {
    // Four steps take a wary Death round the wall to e3. The plain one never steps away to do so.
    Arena walled = arena("Ng2", "e5", "d4 e4 f4 e1", 1);

    assertThat(choices(withDeath(4, 0), "greedy", walled)).containsOnly("g2e3");
    assertThat(choices(withDeath(4, 1), "greedy", walled)).containsOnly("g2e3", "g2h4");
  }

  @Test
  void theSearchBotTakesDeathRatherThanWinLater() {
    assertThat(choices(Design.PACK, "search", arena("Qa5", "e5", "", 1))).containsOnly("a5e5");
  }

  @Test
  void theSearchBotDrawsAmongTheMovesThatWinSoonest() {
    // From each of these the plain Death's one step ends on the rook's rank or file.
    assertThat(choices(withDeath(1, 0), "search", arena("Ra1", "e5", "", 1)))
        .isSubsetOf("a1d1", "a1e1", "a1f1", "a1a4", "a1a5", "a1a6")
        .hasSizeGreaterThan(3);
  }

  @Test
  void theSearchBotLeavesAWaryDeathNoSafeSquare() {
    assertThat(choices(withDeath(1, 100), "search", arena("Ra1", "h7", "g6 g7 g8", 1)))
        .containsOnly("a1h1");
  }

  @Test
  void inTheCampaignWhiteSearchesTakesTheDiceAndDuelsAsItsNameSays() {
    Journey backRank = Journey.start(withChapters(2, chapter("6k1/5ppp/8/8/8/8/8/1R2K3 w - -")));

    assertThat(choices(backRank, Seat.FIRST)).containsOnly("b1b8");
    assertThat(choices(backRank.play("Rb8# b8b5"), Seat.FIRST)).containsOnly("b5c5");
    assertThat(choices(Journey.start(Design.PACK).play("e4 d5 a3 dxe4"), Seat.FIRST))
        .containsOnly("roll");
  }

  @Test
  void blackPlaysAtTheChaptersStrength() {
    Position mateInOne = Position.parse("r5k1/8/8/8/8/8/6PP/7K b - -");
    Journey strong = Journey.start(withChapters(2, new Chapter("One", mateInOne, 100, false)));
    Journey random = Journey.start(withChapters(2, new Chapter("One", mateInOne, 0, false)));

    assertThat(choices(strong, Seat.SECOND)).containsOnly("a8a1");
    assertThat(choices(random, Seat.SECOND)).hasSizeGreaterThan(5);
  }

  @Test
  void underFogWhiteTakesAQueenThatItSees() {
    assertThat(choices(Journey.start(fogged("4k3/7p/8/3q4/4P3/8/P7/4K2R w K -")), Seat.FIRST))
        .containsOnly("e4d5");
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

  /** All that the bot chooses here, over some seeds. */
  private static Set<String> choices(PurgatoryPack pack, String bot, Arena arena) {
    ArenaGame game = new ArenaGame(pack);
    return choices(game.bots().get(bot), arena.view(), game.rules().legal(arena, Seat.FIRST));
  }

  private static Set<String> choices(Journey journey, Seat seat) {
    CampaignRules rules = journey.game().rules();
    return choices(
        journey.game().bots().get("greedy"),
        rules.view(journey.state(), seat),
        rules.legal(journey.state(), seat));
  }

  private static <V, A> Set<String> choices(Bot<V, A> bot, V view, List<A> legal) {
    return IntStream.range(0, 16)
        .mapToObj(seed -> bot.choose(view, legal, Rng.of(seed)).toString())
        .collect(Collectors.toSet());
  }
}
