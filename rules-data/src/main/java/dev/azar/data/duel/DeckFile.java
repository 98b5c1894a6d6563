package dev.azar.data.duel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a deck list as people save it: a card on each line, by name or by number.
 *
 * <pre>
 * # Lines like this one, and blank lines, are skipped.
 * 3x Battle Ox
 * baby dragon x2
 * 12. Raigeki        // numbered lists and bullets too
 * #026 Battle Ox
 * 337
 * </pre>
 *
 * <p>A line may also hold several card numbers, or a JSON list of them. Case, accents and
 * punctuation do not count. A number that is no card's is tried as a password.
 */
public final class DeckFile {
  private static final int MOST_LISTED = 20;

  private DeckFile() {}

  /** The card numbers in the file's order; else a {@link BadInputException} with every fault. */
  public static ImmutableList<Integer> read(InputFile file, Catalog catalog) {
    Decks decks = new Decks(catalog);
    DeckLine reader = new DeckLine(catalog);
    Multiset<Integer> copies = LinkedHashMultiset.create();
    List<Integer> deck = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    List<String> lines =
        DeckColumns.spelledOut(file.readText().lines().toList(), catalog.limits().copies());
    boolean whole = true;
    for (int i = 0; i < lines.size() && faults.size() < MOST_LISTED; i++) {
      String place = file.name() + ":" + (i + 1) + ": ";
      try {
        for (Card card : reader.read(lines.get(i))) {
          deck.add(card.id());
          int most = decks.mostCopies(card.id());
          if (copies.add(card.id(), 1) == most) {
            faults.add(
                place
                    + "a deck may hold only "
                    + most
                    + " of "
                    + card.name()
                    + ". Take out the rest.");
          }
        }
      } catch (IllegalArgumentException e) {
        faults.add(place + e.getMessage());
        whole = false;
      }
    }
    // After a line that could not be read, the size would only be a second symptom.
    if (whole && faults.size() < MOST_LISTED && deck.size() != catalog.limits().deck()) {
      faults.add(file.name() + ": " + decks.faults(deck).get(0));
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("\n", faults));
    }
    return ImmutableList.copyOf(deck);
  }
}
