package dev.azar.sim.duel.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.azar.data.InputFile;
import dev.azar.data.duel.DuelOptions;
import dev.azar.duel.Cards;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.DuelView;
import dev.azar.duel.Duelist;
import dev.azar.duel.Victory;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SearchingBot;
import dev.azar.kernel.Seat;
import dev.azar.sim.Plan;
import dev.azar.sim.Recorder;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Plays the duels of a scenario: one bot, with one deck or with fresh ones, against any rival. */
public final class DuelPlayer {
  /** Only {@code random} could get this far, by switching its monsters back and forth. */
  private static final int MAX_STEPS = 100_000;

  private static final Rng.Label DECK = Rng.label("duel.starter");

  private final DuelGame game;
  private final Bot<DuelView, DuelAction> bot;
  private final Function<Rng, ImmutableList<Integer>> decks;

  public DuelPlayer(DuelPack pack, String bot, Optional<InputFile> deck, Plan plan) {
    this.game = new DuelGame(pack);
    this.bot = plan.bot(Seat.FIRST, "bot", bot, game);
    this.decks = new DuelOptions(pack.catalog()).deck(deck);
    plan.input(
        "Deck",
        deck.isEmpty()
            ? "A fresh starter deck for each trial"
            : byName(decks.apply(Rng.of(0)), pack));
  }

  /** A player whose caller brings the decks. */
  DuelPlayer(DuelPack pack, String bot, Plan plan) {
    this.game = new DuelGame(pack);
    this.bot = plan.bot(Seat.FIRST, "bot", bot, game);
    this.decks = new DuelOptions(pack.catalog()).deck(Optional.empty());
  }

  private static String byName(List<Integer> deck, DuelPack pack) {
    return deck.stream()
        .distinct()
        .sorted()
        .map(card -> Collections.frequency(deck, card) + "× " + pack.catalog().card(card).name())
        .collect(joining(", "));
  }

  private DuelPlayer(DuelPlayer other, Bot<DuelView, DuelAction> bot) {
    this.game = other.game;
    this.bot = bot;
    this.decks = other.decks;
  }

  /**
   * The same player for a rough look, in which {@code expert} stands in for a bot that searches.
   */
  public DuelPlayer quick() {
    return bot instanceof SearchingBot<?, ?>
        ? new DuelPlayer(this, Bots.named(game, "expert"))
        : this;
  }

  public ImmutableList<Integer> deck(Rng seed) {
    return decks.apply(seed.fork(DECK));
  }

  public Duel play(DuelSetup setup, Rng seed) {
    Duel start = game.start(setup, seed);
    return bot instanceof Duelist duelist
        ? Duelist.playOut(game.rules(), start, duelist, game.rival())
        : Playout.run(
            game.rules(), start, seed, List.of(bot, game.rival()), MAX_STEPS, Playout.unwatched());
  }

  /** Plays the same duel, and reports its steps if the run wants them. */
  public Duel play(DuelSetup setup, Rng seed, Recorder out) {
    return out.watching()
        ? watch(setup, seed, (seat, action, events) -> out.saw(game, seat, action, events))
        : play(setup, seed);
  }

  /** The player's cards in the order that this seed draws them. */
  Cards dealt(DuelSetup setup, Rng seed) {
    return game.start(setup, seed).side(Seat.FIRST).cards();
  }

  Duel watch(DuelSetup setup, Rng seed, Duelist.Onlooker onlooker) {
    Duel start = game.start(setup, seed);
    return bot instanceof Duelist duelist
        ? Duelist.playOut(game.rules(), start, duelist, game.rival(), onlooker)
        : Playout.run(
            game.rules(),
            start,
            seed,
            List.of(bot, game.rival()),
            MAX_STEPS,
            (seat, action, step) -> onlooker.saw(seat, action, step.events()));
  }

  /** If the trial's replay is wanted, plays the duel again in the small steps that one holds. */
  public void keep(DuelSetup setup, Rng seed, Recorder out) {
    if (out.keeping()) {
      out.play(game, setup, seed, List.of(bot, game.rival()), MAX_STEPS, Playout.unwatched());
    }
  }

  /** The player's victory; empty if the player did not win. */
  public Optional<Victory> win(Duel end) {
    return end.finish()
        .filter(finish -> finish.winner().equals(Seat.FIRST))
        .flatMap(finish -> game.rules().victory(end));
  }
}
