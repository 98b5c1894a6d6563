package dev.azar.sim.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.data.InputFile;
import dev.azar.data.Options;
import dev.azar.data.duel.DuelOptions;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.DuelView;
import dev.azar.duel.Duelist;
import dev.azar.duel.Victory;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.Recorder;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Plays the duels of a scenario: one bot, with one deck or with fresh ones, against any rival. */
final class Duels {
  /** Only {@code random} could get this far, by switching its monsters back and forth. */
  private static final int MAX_STEPS = 100_000;

  private static final Rng.Label DECK = Rng.label("duel.starter");

  private final DuelGame game;
  private final Bot<DuelView, DuelAction> bot;
  private final Function<Rng, ImmutableList<Integer>> decks;

  Duels(DuelPack pack, String bot, Optional<InputFile> deck) {
    this.game = new DuelGame(pack);
    this.bot = Options.choose("bot", bot, game.bots());
    this.decks = new DuelOptions(pack.catalog()).deck(deck);
  }

  ImmutableList<Integer> deck(Rng seed) {
    return decks.apply(seed.fork(DECK));
  }

  /** A duel whose replay is wanted is played in the small steps that a replay holds. */
  Duel play(DuelSetup setup, Rng seed, Recorder out) {
    if (bot instanceof Duelist duelist && !out.keeping()) {
      return Duelist.playOut(game.rules(), game.start(setup, seed), duelist, game.rival());
    }
    return out.play(game, setup, seed, List.of(bot, game.rival()), MAX_STEPS, Playout.unwatched());
  }

  /** The player's victory; empty if the player did not win. */
  Optional<Victory> win(Duel end) {
    return end.finish()
        .filter(finish -> finish.winner().equals(Seat.FIRST))
        .flatMap(finish -> game.rules().victory(end));
  }
}
