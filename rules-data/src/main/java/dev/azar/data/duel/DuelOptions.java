package dev.azar.data.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.Rival;
import dev.azar.kernel.Rng;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads what the duel's command-line options name, or throws a {@link BadInputException}. */
public final class DuelOptions {
  private final Catalog catalog;

  /** For this pack. */
  public DuelOptions(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The rival that {@code --rival} names. */
  public Rival rival(String numberOrName) {
    return named("--rival: ", () -> catalog.rival(numberOrName));
  }

  /** The number of the terrain that {@code --terrain} names. */
  public int terrain(String numberOrName) {
    return named("--terrain: ", () -> catalog.terrain(numberOrName));
  }

  /**
   * The card with this number, name or password. An error starts with the place, such as {@code
   * "--card: "}.
   */
  public Card card(String place, String text) {
    return catalog
        .findCard(text)
        .or(() -> catalog.findByPassword(text))
        .orElseGet(() -> named(place, () -> catalog.card(text)));
  }

  /** The deck in the file, which is read now; or else a fresh starter deck from each generator. */
  public Function<Rng, ImmutableList<Integer>> deck(Optional<InputFile> file) {
    if (file.isEmpty()) {
      return new Decks(catalog)::starter;
    }
    ImmutableList<Integer> deck = DeckFile.read(file.get(), catalog);
    return rng -> deck;
  }

  private static <T> T named(String place, Supplier<T> lookUp) {
    try {
      return lookUp.get();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(place + e.getMessage(), e);
    }
  }
}
