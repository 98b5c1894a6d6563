package dev.azar.data.duel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.Vocabulary;
import dev.azar.data.pack.PackType;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelPack;
import java.util.Locale;
import java.util.Optional;

/** The packs of the monster duels. {@link DuelPack} describes their files. */
public final class DuelPackType implements PackType<DuelPack> {
  private static final String IMPORT_AGAIN =
      "Warning: these classic cards lack consoleRules, as an older import does, so their rivals do"
          + " not play as the console's do. Run pack import again, into a new folder. Keep this"
          + " one for the replays, saves and tickets that were made with it.";

  /** The type. */
  public DuelPackType() {}

  @Override
  public String name() {
    return "duel";
  }

  @Override
  public Class<DuelPack> content() {
    return DuelPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of(
        "types", "stars", "terrains.name", "cards.name", "cards.text", "rivals.name");
  }

  @Override
  public Optional<Vocabulary> vocabulary() {
    return Optional.of(new Vocabulary(ImmutableSet.of("password"), ImmutableSet.of("starchips")));
  }

  /** Counts what the pack compiles to, so that a designer sees how far the fusion rules reach. */
  @Override
  public ImmutableList<String> inspect(DuelPack pack) {
    Catalog catalog = pack.catalog();
    int fusions = 0;
    int fits = 0;
    for (Card one : catalog.cards()) {
      for (Card other : catalog.cards()) {
        fusions +=
            one.id() <= other.id() && catalog.fusion(one.id(), other.id()).isPresent() ? 1 : 0;
        fits += catalog.fits(one.id(), other.id()) ? 1 : 0;
      }
    }
    String counts =
        String.format(
            Locale.ROOT,
            "%,d cards, %,d fusions, %,d equip pairs, %,d rituals, %,d rivals.",
            catalog.cards().size(),
            fusions,
            fits,
            pack.rituals().size(),
            catalog.rivals().size());
    return !pack.consoleRules() && ClassicExtra.areIn(catalog)
        ? ImmutableList.of(counts, IMPORT_AGAIN)
        : ImmutableList.of(counts);
  }
}
