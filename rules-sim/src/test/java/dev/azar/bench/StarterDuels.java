package dev.azar.bench;

import dev.azar.data.duel.ClassicImporter;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Decks;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Duelist;
import dev.azar.kernel.Rng;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * Duels of one bot with starter decks against each classic rival in turn. It uses only what release
 * 0.1.0 has, so that it can run on that build too.
 */
public final class StarterDuels implements Supplier<Long> {
  static final int DUELS = 78;

  private final DuelGame game;
  private final Decks decks;
  private final Duelist bot;
  private long seed;

  /** Imports the cards with the importer of the build that it runs on. */
  public StarterDuels(Path classic, List<String> overrides, String bot) {
    this(imported(classic, overrides), bot);
  }

  StarterDuels(DuelPack pack, String bot) {
    this.game = new DuelGame(pack);
    this.decks = new Decks(pack.catalog());
    this.bot = (Duelist) game.bots().get(bot);
  }

  static DuelPack imported(Path classic, List<String> overrides) {
    return Packs.load(new DuelPackType(), new ClassicImporter().read(classic).files(), overrides)
        .content();
  }

  /** Plays the next duels, and returns a digest of how they ended. */
  @Override
  public Long get() {
    long digest = 0;
    for (int duel = 0; duel < DUELS; duel++) {
      Rng rng = Rng.of(seed++);
      Duel start = game.start(DuelSetup.against(1 + duel % 39, decks.starter(rng)), rng);
      Duel end = Duelist.playOut(game.rules(), start, bot, game.rival());
      digest =
          31 * (31 * (31 * digest + end.turn()) + end.first().hashCode()) + end.second().hashCode();
    }
    return digest;
  }
}
