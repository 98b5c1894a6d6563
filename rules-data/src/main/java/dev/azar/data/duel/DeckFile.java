package dev.azar.data.duel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.reader.internal.Location;
import dev.azar.data.reader.internal.ReadLimits;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;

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
 * punctuation do not count. A number that is no card's is tried as a password. A table with a
 * header, such as {@code id,name,count}, may have any other columns. A side, extra or maybe section
 * is no part of the deck.
 */
public final class DeckFile {
  private static final int MOST_LISTED = 20;
  private static final int MOST_LINES = 10_000;
  private static final int MOST_IN_A_TRUNK = 999;

  /** Words with no count before or after them; "40 card deck" has none. */
  private static final Pattern TITLE =
      Pattern.compile(
          "(?i)(?![x×]?[0-9]{1,2}(?![0-9]|[ -]cards?\\b)|.* (?:[x×] ?[0-9]|[0-9][x×])$).*\\p{L}.*");

  private final String file;
  private final Decks decks;
  private final DeckLine reader;
  private final int size;
  private final boolean isTrunk;
  private final DeckSections sections;
  private final Multiset<Integer> copies = HashMultiset.create();
  private final List<Integer> deck = new ArrayList<>();

  private DeckFile(InputFile file, Catalog catalog, boolean isTrunk) {
    this.file = file.name();
    this.decks = new Decks(catalog);
    this.size = catalog.limits().deck();
    this.isTrunk = isTrunk;
    this.reader = new DeckLine(catalog, isTrunk ? MOST_IN_A_TRUNK : size);
    List<String> lines = file.readLines(MOST_LINES, isTrunk ? "a trunk" : "a deck list");
    if (isTrunk) {
      checkLengths(lines);
    }
    this.sections = DeckSections.of(lines.stream().map(DeckFile::withoutBars).toList(), catalog);
  }

  /** The card numbers in the file's order; else a {@link BadInputException} with every fault. */
  public static ImmutableList<Integer> read(InputFile file, Catalog catalog) {
    DeckFile list = new DeckFile(file, catalog, false);
    list.addAll(list.sections.main(), catalog, warning -> {});
    if (list.deck.size() != list.size) {
      throw new BadInputException(list.wrongSize());
    }
    return ImmutableList.copyOf(list.deck);
  }

  /**
   * Reads a list of any length, such as all the cards that a player owns, with those of its side
   * sections. It gives no more copies of a card than a deck may hold.
   */
  public static ImmutableList<Integer> readTrunk(
      InputFile file, Catalog catalog, Consumer<String> warnings) {
    DeckFile list = new DeckFile(file, catalog, true);
    list.addAll(list.sections.all(), catalog, warnings);
    return ImmutableList.copyOf(list.deck);
  }

  /** A trunk is never full, so without this it would read millions of cards before it refused. */
  private void checkLengths(List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      ReadLimits.require(
          ReadLimits.fits(lines.get(i), DeckLine.LONGEST),
          new Location(file, i + 1),
          "the line is longer than",
          DeckLine.LONGEST,
          "characters");
    }
  }

  private void addAll(List<String> lines, Catalog catalog, Consumer<String> warnings) {
    OptionalInt header = DeckTable.headerAmong(lines);
    if (header.isPresent()) {
      addTable(lines, header.getAsInt(), warnings);
      return;
    }
    List<String> spelled = DeckColumns.spelledOut(lines, catalog.limits().copies());
    // A deck's size would show a wrong reading, but a trunk has none.
    if (isTrunk && DeckColumns.arePairs(spelled)) {
      throw new BadInputException(
          file
              + ": each line has two numbers, which could be two cards, or a card and its count."
              + " Add a first line that names the columns, such as id,count.");
    }
    addLines(spelled, warnings);
  }

  /**
   * A row of a Markdown table as a spreadsheet would save it; the rule under its header is blank.
   */
  private static String withoutBars(String line) {
    String row = line.strip();
    if (!row.startsWith("|")) {
      return line;
    }
    return CharMatcher.anyOf("|:- ").matchesAllOf(row)
        ? ""
        : String.join("\t", Splitter.on('|').trimResults().split(row.substring(1)));
  }

  private void addTable(List<String> lines, int header, Consumer<String> warnings) {
    DeckTable table = new DeckTable(reader);
    table.read(file, lines, header, this::add);
    String remedy = " If a column holds the copies of each card, name it \"count\".";
    if (isTrunk && !table.gaveCounts()) {
      warnings.accept(file + ": each row is read as one card." + remedy);
    } else if (!isTrunk && deck.size() < size && !table.gaveCounts()) {
      throw new BadInputException(wrongSize() + remedy);
    }
  }

  private void addLines(List<String> lines, Consumer<String> warnings) {
    List<String> faults = new ArrayList<>();
    int titles = 0;
    boolean maybeMisspelt = false;
    for (int i = 0; i < lines.size() && faults.size() < MOST_LISTED; i++) {
      try {
        reader.read(lines.get(i)).forEach(this::add);
      } catch (IllegalArgumentException e) {
        faults.add(file + ":" + (i + 1) + ": " + e.getMessage());
        if (deck.isEmpty() && TITLE.matcher(DeckLine.tidied(lines.get(i))).matches()) {
          titles++;
          maybeMisspelt |= reader.resemblesACard(lines.get(i));
        }
      }
    }
    boolean onlyTitles = faults.size() == titles && titles < MOST_LISTED;
    if (isTrunk) {
      // A trunk has no size that would show a lost card, so no line is passed over in silence.
      if (!faults.isEmpty() && (!onlyTitles || maybeMisspelt || deck.isEmpty())) {
        throw new BadInputException(
            String.join("\n", faults)
                + (titles > 0 ? "\nIf that is a title, start it with \"# \"." : ""));
      }
      faults.forEach(fault -> warnings.accept(fault + " The line is read as a title."));
      return;
    }
    // Words above the first card could be a misspelt card, unless the deck is whole without them.
    if (onlyTitles && deck.size() == size) {
      return;
    }
    // After any other fault, the size would only be a second symptom.
    if (onlyTitles) {
      faults.add(wrongSize());
    }
    throw new BadInputException(String.join("\n", faults));
  }

  private void add(Card card) {
    int most = decks.mostCopies(card.id());
    boolean fits = copies.add(card.id(), 1) < most;
    checkArgument(
        fits || isTrunk, "a deck may hold only %s of %s. Take out the rest.", most, card.name());
    if (fits) {
      deck.add(card.id());
    }
  }

  private String wrongSize() {
    return (file + ": " + decks.faults(deck).get(0))
        + (deck.size() < size && sections.firstAside().isPresent()
            ? " The side, extra or maybe cards from line "
                + sections.firstAside().getAsInt()
                + " are no part of it."
            : "");
  }
}
