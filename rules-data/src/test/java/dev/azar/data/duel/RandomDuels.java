package dev.azar.data.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.duel.Card;
import dev.azar.duel.CardEffect;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Many duels under one pack, from fixed seeds. */
final class RandomDuels {
  private RandomDuels() {}

  /** Different cards, drawn alike from the whole pack. */
  static List<Integer> anyDeck(Catalog catalog, Rng rng) {
    return rng.draws().shuffled(catalog.cards()).stream()
        .limit(catalog.limits().deck())
        .map(Card::id)
        .toList();
  }

  /**
   * The kinds of effect that took place while {@code random} played any decks against each rival.
   */
  static Set<Class<?>> effectsFired(DuelPack pack, int duels) {
    DuelGame game = new DuelGame(pack);
    Catalog catalog = pack.catalog();
    Set<Class<?>> fired = new LinkedHashSet<>();
    int kinds = CardEffect.class.getPermittedSubclasses().length;
    for (int i = 0; i < duels && fired.size() < kinds; i++) {
      Rng seed = Rng.of(1).fork(i);
      Duel start =
          game.start(
              DuelSetup.against(
                  catalog.rivals().get(i % catalog.rivals().size()).id(), anyDeck(catalog, seed)),
              seed);
      Duel end =
          Playout.run(
              game.rules(),
              start,
              seed,
              List.of(Bot.random(), game.rival()),
              100_000,
              (seat, action, step) ->
                  step.events()
                      .forEach(
                          event ->
                              catalog
                                  .findCard(cardOf(event))
                                  .flatMap(Card::effect)
                                  .ifPresent(effect -> fired.add(effect.getClass()))));
      assertThat(end.finish()).isPresent();
    }
    return fired;
  }

  /** The wins of a bot with starter decks. */
  static List<Victory> wins(DuelPack pack, String bot, int rival, int duels) {
    DuelGame game = new DuelGame(pack);
    Bot<DuelView, DuelAction> player = game.bots().get(bot);
    return IntStream.range(0, duels)
        .mapToObj(Rng.of(1)::fork)
        .map(
            seed -> {
              Duel start =
                  game.start(
                      DuelSetup.against(rival, new Decks(pack.catalog()).starter(seed)), seed);
              return player instanceof Duelist duelist
                  ? Duelist.playOut(game.rules(), start, duelist, game.rival())
                  : Playout.run(
                      game.rules(),
                      start,
                      seed,
                      List.of(player, game.rival()),
                      100_000,
                      Playout.unwatched());
            })
        .map(end -> game.rules().victory(end).orElseThrow())
        .filter(victory -> victory.winner().equals(Seat.FIRST))
        .toList();
  }

  private static int cardOf(DuelEvent event) {
    if (event instanceof DuelEvent.Resolved resolved) {
      return resolved.card();
    }
    if (event instanceof DuelEvent.TrapFired trap) {
      return trap.card();
    }
    return event instanceof DuelEvent.Equipped equipped ? equipped.equip() : 0;
  }
}
