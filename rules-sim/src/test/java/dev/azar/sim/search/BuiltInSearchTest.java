package dev.azar.sim.search;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.chess.Position;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.Fight;
import dev.azar.coliseum.FightGame;
import dev.azar.coliseum.FightSetup;
import dev.azar.data.coliseum.ColiseumPackType;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelSetup;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Game;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.purgatory.ArenaGame;
import dev.azar.purgatory.ArenaSetup;
import dev.azar.purgatory.CampaignGame;
import dev.azar.purgatory.CampaignSetup;
import dev.azar.purgatory.Champion;
import dev.azar.purgatory.Fate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search at Azar's own games. */
class BuiltInSearchTest {
  private static final FightGame FIGHT = new FightGame(Packs.standard(new ColiseumPackType()));
  private static final ArenaGame ORDEAL =
      new ArenaGame(Packs.load(new PurgatoryPackType(), PackChoice.of("ordeal")).content());
  private static final CampaignGame FOG =
      new CampaignGame(
          Packs.load(new PurgatoryPackType(), PackChoice.DEFAULT.set("chapters[0].fog=true"))
              .content());

  /** Each pair of teams fights twice, with the bots changing sides. */
  @Test
  void inTheColiseumItBeatsGreedy() {
    var mcts = Bots.named(FIGHT, Sample.FULL ? "mcts:100" : "mcts:40");
    var greedy = Bots.named(FIGHT, "greedy");

    Sample won =
        Sample.of(
            "Coliseum, pairs of fights won against greedy",
            40,
            250,
            pair -> {
              Rng seed = Rng.of(pair);
              Fight start = FIGHT.start(teams(seed), seed);
              var rules = FIGHT.rules();
              Fight one =
                  Playout.run(rules, start, seed, List.of(mcts, greedy), 999, Playout.unwatched());
              Fight two =
                  Playout.run(rules, start, seed, List.of(greedy, mcts), 999, Playout.unwatched());
              return (Math.min(1, one.first().standing()) + Math.min(1, two.second().standing()))
                  / 2.0;
            });

    // The quick sample is too small for its bounds to tell.
    assertThat(Sample.FULL ? won.least() : won.mean()).isGreaterThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B", "N"})
  void inTheOrdealItBeatsGreedyWithAMinorPiece(String piece) {
    Sample mcts = ordeal(piece, Sample.FULL ? "mcts:300" : "mcts:100", 128);
    Sample greedy = ordeal(piece, "greedy", 2_048);

    assertThat(mcts.least()).isGreaterThan(greedy.mean() + greedy.margin());
  }

  /** Checkpoints and lobby replays depend on its moves, so these must never change. */
  @Test
  void itMakesTheSameMovesOnEveryJvmAndInEveryRelease() {
    assertThat(
            firstMoves(new ChessGame(), ChessSetup.STANDARD)
                + "; "
                + firstMoves(FIGHT, teams(Rng.of(1))))
        .isEqualTo(
            "g1f3, e7e6, e2e3, g8h6, h1g1, f7f6, f1b5, h6g4; switch 2, use Prickle Arc,"
                + " use Rigor, use Prickle Arc, use Knell Bolt, switch 3, use Rigor, use Knuckle Toss");
  }

  private static <U, S, A, V> String firstMoves(Game<U, S, A, ?, V> game, U setup) {
    var bot = Bots.named(game, "mcts:50");
    Rng seed = Rng.of(1);
    List<String> moves = new ArrayList<>();
    Playout.run(
        game.rules(),
        game.start(setup, seed),
        seed,
        List.of(bot, bot),
        8,
        (seat, action, step) -> moves.add(game.write(action)));
    return String.join(", ", moves);
  }

  @Test
  void itMovesAlikeInAStateAndItsTwinWithOtherSecrets() {
    DuelGame duel = new DuelGame(Packs.standard(new DuelPackType()));
    var deck = new Decks(duel.rules().catalog()).starter(Rng.of(1));

    assertBlind(FIGHT, teams(Rng.of(1)));
    assertBlind(duel, DuelSetup.against(1, deck));
    assertBlind(FOG, CampaignSetup.STANDARD);
    assertBlind(ORDEAL, new ArenaSetup(Champion.parse("Nb1")));
  }

  /** Random play strands kings and promotes pawns, which makes the fog hard to fit. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "4k3/PP4PP/8/8/8/8/pp3ppp/3K4 w - - 0 1"
      })
  void underFogEveryViewIsImaginedAgain(String fen) {
    var rules = FOG.rules();
    Rng seed = Rng.of(1);
    Playout.run(
        rules,
        FOG.start(new CampaignSetup(Optional.of(Position.parse(fen))), seed),
        seed,
        List.of(Bot.random(), Bot.random()),
        Sample.FULL ? 5_000 : 600,
        (mover, action, step) -> {
          var view = rules.view(step.state(), Seat.FIRST);
          assertThat(
                  FOG.imagine(view, Rng.of(action.toString().hashCode()))
                      .map(it -> rules.view(it, Seat.FIRST)))
              .as("%s", step.state().phase())
              .contains(view);
        });
  }

  private static <U, S, A, V> void assertBlind(Game<U, S, A, ?, V> game, U setup) {
    var rules = game.rules();
    var bot = Bots.named(game, "mcts:12");
    S state = game.start(setup, Rng.of(3));
    int twins = 0;
    for (int step = 0; step < 8 && rules.turn(state) instanceof Turn.ToAct toAct; step++) {
      Seat seat = toAct.seats().get(0);
      S twin = game.withOtherSecrets(state, seat, Rng.of(100 + step));
      A action = bot.choose(rules.view(state, seat), rules.legal(state, seat), Rng.of(step));
      // Under fog the legal moves may differ, and a player may know that.
      if (!twin.equals(state) && rules.legal(twin, seat).equals(rules.legal(state, seat))) {
        twins++;
        assertThat(bot.choose(rules.view(twin, seat), rules.legal(twin, seat), Rng.of(step)))
            .isEqualTo(action);
      }
      state = rules.step(state, seat, action).orThrow().state();
    }
    assertThat(twins).isGreaterThan(1);
  }

  private static Sample ordeal(String piece, String name, int quick) {
    List<Champion> starts =
        Champion.all().stream().filter(start -> start.toString().startsWith(piece)).toList();
    var bots = List.of(Bots.named(ORDEAL, name));
    return Sample.of(
        "ordeal, " + name + " wins with " + piece,
        quick,
        2 * quick,
        match -> {
          Rng seed = Rng.of(match);
          var start = ORDEAL.start(new ArenaSetup(starts.get(match % starts.size())), seed);
          var end = Playout.run(ORDEAL.rules(), start, seed, bots, 99, Playout.unwatched());
          return end.view().fate() == Fate.WON ? 1 : 0;
        });
  }

  private static FightSetup teams(Rng seed) {
    ImmutableList<Creature> six =
        IntStream.range(0, 6)
            .mapToObj(place -> FIGHT.rules().bestiary().wild(30, seed.fork(place)))
            .collect(toImmutableList());
    return new FightSetup(six.subList(0, 3), six.subList(3, 6));
  }
}
