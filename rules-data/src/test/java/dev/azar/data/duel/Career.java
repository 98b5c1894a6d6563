package dev.azar.data.duel;

import dev.azar.duel.Card;
import dev.azar.duel.CardKind;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Duelist;
import dev.azar.duel.Victory;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A player who never shops, and swaps each monster it wins for the weakest in its deck. */
final class Career {
  private static final Rng.Label STARTER = Rng.label("career.starter");

  private final Catalog catalog;
  private final DuelGame game;
  private final Duelist bot;
  private final Rng seed;
  private final List<Integer> deck;
  private int duels;

  Career(DuelGame game, Catalog catalog, Rng seed) {
    this.catalog = catalog;
    this.game = game;
    this.bot = (Duelist) Objects.requireNonNull(game.bots().get("greedy"));
    this.seed = seed;
    this.deck = new ArrayList<>(new Decks(catalog).starter(seed.fork(STARTER)));
  }

  /** Plays these rivals in turn on no terrain, as in Free Duel, and keeps what they drop. */
  void farm(List<Integer> rivals, int count) {
    for (int i = 0; i < count; i++) {
      win(rivals.get(i % rivals.size()), "none", false)
          .ifPresent(won -> keep(catalog.card(won.drop().orElseThrow())));
    }
  }

  /** Plays one duel, which changes nothing in the deck. */
  Optional<Victory> win(int rival, String terrain, boolean locked) {
    DuelSetup setup = DuelSetup.against(rival, deck).on(catalog.terrain(terrain), locked);
    Duel start = game.start(setup, seed.fork(duels++));
    return game.rules()
        .victory(Duelist.playOut(game.rules(), start, bot, game.rival()))
        .filter(victory -> victory.winner().equals(Seat.FIRST));
  }

  private void keep(Card drop) {
    Card weakest =
        deck.stream()
            .map(catalog::card)
            .filter(card -> card.kind() == CardKind.MONSTER)
            .min(Comparator.comparingInt(Card::attack))
            .orElseThrow();
    if (drop.attack() > weakest.attack()
        && Collections.frequency(deck, drop.id()) < new Decks(catalog).mostCopies(drop.id())) {
      deck.set(deck.indexOf(weakest.id()), drop.id());
    }
  }
}
