package dev.azar.data.duel;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableListMultimap.flatteningToImmutableListMultimap;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.primitives.Ints;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Names;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a deck list. Names such as "7 Colored Fish" and "Jinzo #7" look like counts and
 * comments, so the line is first tried whole, and is trimmed only as far as it takes to be a card.
 */
final class DeckLine {
  static final int LONGEST = 2_000;
  private static final String COUNT = "([0-9]{1,3})(?:\\.00?)?";
  private static final Pattern COMMENT_LINE =
      Pattern.compile("(#(?![0-9])|//|;|!|--|==|```|sep=).*|[-=_*\\[\\]]*");
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)\\W*(?:(?:main|deck|monsters?|magics?|spells?|traps?|equips?|rituals?|terrains?|fields?|cards?|total"
              + "|name|count|qty|quantity|id)[\\W0-9]*+){1,4}|.*:");
  private static final Pattern COMMENT = Pattern.compile("\\s(?:#(?![0-9])|//|--\\s).*");
  private static final Pattern LIST_MARK =
      Pattern.compile("(?:[0-9]{1,3}(?:[.):]|\\s-)|[-*•])\\s*(.+)");
  private static final Pattern COUNT_FIRST =
      Pattern.compile(
          "(?i)(?:" + COUNT + "(?:[x×*]| [x×*](?![0-9]))|[x×]" + COUNT + "\\b)\\s*(.+)");
  private static final Pattern COUNT_LAST =
      Pattern.compile(
          "(?i)(.+?)\\s*(?:[(\\[][x×]? ?"
              + COUNT
              + "x?[)\\]]|[x×*] ?"
              + COUNT
              + "|\\s"
              + COUNT
              + "[x×])");
  private static final Pattern LONG_COUNT =
      Pattern.compile("(?i)^[0-9]{4,} ?[x×*] ?|[ (][x×*] ?[0-9]{4,}\\)?$");
  private static final Pattern NUMBER_FIRST = Pattern.compile("(#?)([0-9]{1,4})[\\s,;]+(.+)");
  private static final Pattern NUMBER_LAST = Pattern.compile("(.+?)[\\s,;]+" + COUNT);
  private static final Pattern NUMBER = Pattern.compile("#?([0-9]{1,9})");
  private static final CharMatcher BETWEEN_NUMBERS = CharMatcher.anyOf(" \t,;[]");
  private static final Pattern ZERO_DECIMALS = Pattern.compile("(?<=[0-9])\\.00?(?![0-9])");
  private static final CharMatcher LETTER = CharMatcher.forPredicate(Character::isLetter);
  private static final int LETTERS_ALIKE = 3;

  private final Catalog catalog;
  private final int largestCount;
  private final Supplier<ImmutableListMultimap<String, String>> namesByEnd;

  DeckLine(Catalog catalog, int largestCount) {
    this.largestCount = largestCount;
    this.catalog = catalog;
    this.namesByEnd = Suppliers.memoize(() -> namesByEnd(catalog));
  }

  /** The cards that the line adds; throws {@link IllegalArgumentException} with the cause. */
  List<Card> read(String raw) {
    checkArgument(
        raw.length() <= LONGEST,
        "the line is too long to be a card: the limit is %s characters.",
        LONGEST);
    String line = tidied(raw);
    if (COMMENT_LINE.matcher(line).matches()) {
      return List.of();
    }
    String entry = COMMENT.matcher(line).replaceFirst("").strip();
    Matcher marked = LIST_MARK.matcher(entry);
    String bare = marked.matches() ? marked.group(1) : entry;
    return numbers(entry)
        .or(() -> counted(entry))
        .or(() -> counted(bare))
        .or(() -> match(HEADING, entry).map(heading -> List.of()))
        .orElseThrow(() -> unreadable(bare));
  }

  /**
   * The line without what a spreadsheet puts around its cells: quotes, tabs, empty last cells, and
   * the decimals of a whole number. Those stay after the first letter, where they may be a name's.
   */
  static String tidied(String whole) {
    // A line past the limit is refused later, and must not be slow to get there.
    String raw = Ascii.truncate(whole, LONGEST, "...");
    String unquoted =
        CharMatcher.is('"').removeFrom(Normalizer.normalize(raw, Normalizer.Form.NFKC));
    String line =
        CharMatcher.anyOf(" ,;")
            .trimTrailingFrom(CharMatcher.whitespace().trimAndCollapseFrom(unquoted, ' '));
    int words = LETTER.matchesAnyOf(line) ? LETTER.indexIn(line) : line.length();
    return ZERO_DECIMALS.matcher(line.substring(0, words)).replaceAll("") + line.substring(words);
  }

  /** If the line does name a card, the number beside it is at fault. */
  private IllegalArgumentException unreadable(String entry) {
    Matcher longCount = LONG_COUNT.matcher(entry);
    String name = longCount.find() ? longCount.replaceFirst("") : withoutCount(entry);
    if (Ints.tryParse(name.strip()) == null && catalog.findCard(name).isEmpty()) {
      return new IllegalArgumentException(
          "there is no card \"" + Ascii.truncate(name, 60, "...") + "\"." + suggestion(name));
    }
    Card card = catalog.card(name);
    return new IllegalArgumentException(
        ("the number beside " + card.name() + " is too large for a count, which is at most ")
            + (largestCount + ", and its own is " + card.id() + ". Correct it, or take it out."));
  }

  /** A slip leaves one end of a name whole, so a title or a remark is likened to no card. */
  /** Whether a line that could not be read names a card, or nearly does. */
  boolean resemblesACard(String line) {
    String words = tidied(line);
    return LONG_COUNT.matcher(words).find() || !suggestion(withoutCount(words)).isEmpty();
  }

  private String suggestion(String name) {
    Set<String> alike = new LinkedHashSet<>();
    endsOf(name).forEach(end -> alike.addAll(namesByEnd.get().get(end)));
    return Names.didYouMean(name, alike);
  }

  private static Stream<String> endsOf(String name) {
    String folded = Names.folded(name);
    int letters = Math.min(LETTERS_ALIKE, folded.length());
    return Stream.of(
        folded.substring(0, letters) + "-", "-" + folded.substring(folded.length() - letters));
  }

  private static ImmutableListMultimap<String, String> namesByEnd(Catalog catalog) {
    return catalog.cards().stream()
        .map(Card::name)
        .collect(flatteningToImmutableListMultimap(name -> name, DeckLine::endsOf))
        .inverse();
  }

  private Optional<List<Card>> numbers(String entry) {
    if (!BETWEEN_NUMBERS.or(CharMatcher.inRange('0', '9')).matchesAllOf(entry)) {
      return Optional.empty();
    }
    return Optional.of(
        Splitter.on(BETWEEN_NUMBERS)
            .omitEmptyStrings()
            .splitToStream(entry)
            .map(number -> card(number).orElseGet(() -> catalog.card(number)))
            .toList());
  }

  private Optional<List<Card>> counted(String entry) {
    return copies("1", entry)
        .or(
            () ->
                match(COUNT_FIRST, entry)
                    .flatMap(parts -> copies(first(parts, 1, 2), parts.group(3))))
        .or(
            () ->
                match(COUNT_LAST, entry)
                    .flatMap(parts -> copies(first(parts, 2, 3, 4), parts.group(1))))
        .or(
            () ->
                match(NUMBER_FIRST, entry).flatMap(parts -> copies(parts.group(2), parts.group(3))))
        .or(
            () ->
                match(NUMBER_LAST, entry).flatMap(parts -> copies(parts.group(2), parts.group(1))));
  }

  private Optional<List<Card>> copies(String count, String text) {
    int copies = Integer.parseInt(count);
    return card(text)
        .filter(card -> copies <= largestCount)
        .map(card -> Collections.nCopies(copies, card));
  }

  /** A name, a number, a password, or a number and then that card's name. */
  Optional<Card> card(String text) {
    Optional<Matcher> number = match(NUMBER, text);
    if (number.isPresent()) {
      String digits = number.get().group(1);
      return catalog.findCard(digits).or(() -> catalog.findByPassword(digits));
    }
    return catalog.findCard(text).or(() -> match(NUMBER_FIRST, text).flatMap(this::numberedCard));
  }

  /** "3 Hitotsu-me Giant" is three copies though that is card 3, but "003" and "#3" are one. */
  private Optional<Card> numberedCard(Matcher parts) {
    int number = Integer.parseInt(parts.group(2));
    boolean mayBeCount =
        parts.group(1).isEmpty()
            && !parts.group(2).startsWith("0")
            && number <= catalog.limits().copies();
    return catalog.findCard(parts.group(3)).filter(card -> !mayBeCount && card.id() == number);
  }

  private static String withoutCount(String entry) {
    return match(COUNT_FIRST, entry)
        .map(parts -> parts.group(3))
        .or(() -> match(COUNT_LAST, entry).map(parts -> parts.group(1)))
        .or(() -> match(NUMBER_FIRST, entry).map(parts -> parts.group(3)))
        .or(() -> match(NUMBER_LAST, entry).map(parts -> parts.group(1)))
        .orElse(entry);
  }

  private static Optional<Matcher> match(Pattern pattern, String text) {
    return Optional.of(pattern.matcher(text)).filter(Matcher::matches);
  }

  private static String first(Matcher parts, int... groups) {
    return Arrays.stream(groups)
        .mapToObj(parts::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }
}
