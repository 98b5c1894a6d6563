package dev.azar.data.duel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Documents;
import dev.azar.duel.Card;
import dev.azar.kernel.Names;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A deck list whose header says which column is the card and which the count. */
final class DeckTable {
  private static final int LINES_TO_LOOK_AT = 30;
  private static final Splitter CELLS = Splitter.on(CharMatcher.anyOf(",;\t")).limit(100);
  private static final ImmutableSet<String> CARD_COLUMNS =
      ImmutableSet.of("name", "card", "cardname", "id", "cardid", "password");
  private static final Pattern COUNT =
      Pattern.compile("(?i)[x×]? ?([0-9]{1,3})(?:[.,]0{1,2})? ?[x×]?");

  /** Any other column, such as a card's type or a remark, is passed over. */
  private record DeckRow(
      Optional<String> name,
      Optional<String> card,
      Optional<String> cardName,
      Optional<String> id,
      Optional<String> cardId,
      Optional<String> password,
      Optional<String> count,
      Optional<String> copies,
      Optional<String> quantity,
      Optional<String> qty,
      Optional<String> amount) {}

  private final DeckLine reader;
  private int rowsRead;
  private boolean gaveCounts;

  DeckTable(DeckLine reader) {
    this.reader = reader;
  }

  /** The index of the line that is a header of two columns or more, if one is. */
  static OptionalInt headerAmong(List<String> lines) {
    return IntStream.range(0, Math.min(lines.size(), LINES_TO_LOOK_AT))
        .filter(i -> isHeader(lines.get(i)))
        .findFirst();
  }

  /** Passes on each card, which may be refused with an {@link IllegalArgumentException}. */
  void read(String file, List<String> lines, int header, Consumer<Card> deck) {
    String table = "\n".repeat(header) + String.join("\n", lines.subList(header, lines.size()));
    Documents.forEachRow(InputFile.ofText(file, table), DeckRow.class, row -> add(row, deck));
  }

  /** Whether any row that was read has a count in a column that we know. */
  boolean gaveCounts() {
    return gaveCounts;
  }

  private void add(DeckRow row, Consumer<Card> deck) {
    Optional<String> name = row.name().or(row::cardName).or(row::card);
    Optional<String> id = row.id().or(row::cardId);
    List<Card> cards = name.or(row::password).or(() -> id).map(reader::read).orElse(List.of());
    if (cards.isEmpty()) {
      return;
    }
    rowsRead++;
    if (name.isPresent() && id.isPresent()) {
      checkAgree(cards.get(0), id.get());
    }
    Optional<String> count =
        Stream.of(row.count(), row.copies(), row.quantity(), row.qty(), row.amount())
            .flatMap(Optional::stream)
            .findFirst();
    gaveCounts |= count.isPresent();
    Collections.nCopies(count.map(DeckTable::copies).orElse(1), cards)
        .forEach(once -> once.forEach(deck));
  }

  /** A column of ids may just count the rows. */
  private void checkAgree(Card named, String id) {
    Optional<Card> other =
        reader
            .card(DeckLine.tidied(id))
            .filter(card -> card.id() != named.id() && card.id() != rowsRead);
    checkArgument(
        other.isEmpty(),
        "%s is card %s, not %s. Correct the name or the number.",
        named.name(),
        named.id(),
        id);
  }

  private static int copies(String written) {
    Matcher count = COUNT.matcher(written);
    checkArgument(count.matches(), "\"%s\" is not a count of copies, such as 2.", written);
    return Integer.parseInt(count.group(1));
  }

  private static boolean isHeader(String line) {
    List<String> cells =
        CELLS
            .splitToStream(line)
            .map(cell -> Names.folded(Ascii.truncate(cell, DeckLine.LONGEST, "")))
            .toList();
    return !line.startsWith("# ")
        && !line.startsWith("//")
        && cells.stream().filter(cell -> !cell.isEmpty()).count() > 1
        && cells.stream().anyMatch(CARD_COLUMNS::contains);
  }
}
