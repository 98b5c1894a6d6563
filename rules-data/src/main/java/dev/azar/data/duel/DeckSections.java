package dev.azar.data.duel;

import dev.azar.duel.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A deck list's side, extra and maybe sections. Each runs from its heading to a heading of the main
 * deck, or to the end.
 *
 * @param main the lines, with those of the other sections blank
 * @param all the lines, with only the sections' headings and marks taken out
 * @param firstAside the number, from 1, of the first line with words that {@code main} leaves out
 */
record DeckSections(List<String> main, List<String> all, OptionalInt firstAside) {
  /** A count may follow a heading, as in "Side Deck (15 cards):". */
  private static final String COUNT = "[\\W_0-9]*+(?:cards?[\\W_]*+)?";

  private static final Pattern ASIDE =
      Pattern.compile(
          "(?i)[\\W_]*+(?:side|extra|maybe|considering|sb)[ _-]?(?:board|deck)?s?" + COUNT);
  private static final Pattern MAIN =
      Pattern.compile("(?i)[\\W_]*+(?:main[ _-]?(?:board|deck)?|deck)" + COUNT);

  /** Some programs mark each line of the sideboard, and write no heading. */
  private static final Pattern MARKED = Pattern.compile("(?i)\\s*+SB:\\s*+(.+)");

  static DeckSections of(List<String> lines, Catalog catalog) {
    List<String> main = new ArrayList<>();
    List<String> all = new ArrayList<>();
    OptionalInt firstAside = OptionalInt.empty();
    boolean aside = false;
    for (String line : lines) {
      String words = DeckLine.tidied(line);
      Matcher marked = MARKED.matcher(line);
      boolean isMarked = marked.matches();
      boolean opens = !isMarked && isHeading(ASIDE, words, catalog);
      boolean closes = isHeading(MAIN, words, catalog);
      aside = opens || (aside && !closes);
      main.add(aside || isMarked || closes ? "" : line);
      all.add(opens || closes ? "" : isMarked ? marked.group(1) : line);
      if (firstAside.isEmpty() && (isMarked || (aside && !opens && !words.isEmpty()))) {
        firstAside = OptionalInt.of(main.size());
      }
    }
    return new DeckSections(main, all, firstAside);
  }

  private static boolean isHeading(Pattern heading, String words, Catalog catalog) {
    return heading.matcher(words).matches() && catalog.findCard(words).isEmpty();
  }
}
