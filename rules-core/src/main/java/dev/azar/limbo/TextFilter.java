package dev.azar.limbo;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Cleans names and epitaphs. It stops lazy spam and little else.
 *
 * <pre>{@code
 * if (filter.epitaph(typed) instanceof Filtered.Passed passed) {
 *   command = new LimboCommand.Rewrite(account, run, passed.text());
 * }
 * }</pre>
 *
 * <p>Refusals: {@code limbo.too-long}, {@code limbo.too-short}, {@code limbo.oversized-character}
 * and {@code limbo.blacklisted}.
 */
public final class TextFilter {
  private static final Pattern CHARACTER = Pattern.compile("\\X");
  private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");
  private static final String LETTER_OR_DIGIT = "[\\p{L}\\p{N}]";

  /** With no leading zeros, so that 1.000.000.000 is a number. */
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";

  private static final String IP_ADDRESS =
      "(?<!\\d|\\d\\.)" + OCTET + "(?:\\." + OCTET + "){3}(?!\\.?\\d)";

  /** Normalising takes time by the square of a character's marks, so such a pile is not tried. */
  private static final int HOPELESS_CODE_POINTS = 256;

  private final TextRules rules;
  private final Pattern url;
  private final Blacklist blacklist;

  /** The filter under these rules. */
  public TextFilter(TextRules rules) {
    this.rules = rules;
    this.url = urlPattern(rules);
    this.blacklist = new Blacklist(rules.blacklist());
  }

  /** Cleans an epitaph. Cleaning the result again changes nothing. */
  public Filtered epitaph(String typed) {
    return filter(typed, rules.shortest(), rules.longestKept());
  }

  /** Cleans a name like an epitaph, and then holds it to a name's lengths. */
  public Filtered name(String typed) {
    return filter(typed, Math.max(rules.shortest(), rules.shortestName()), rules.longestName());
  }

  /** Whether the filter would pass the command's name or epitaph, if it has one, unchanged. */
  boolean hasCleaned(LimboCommand command) {
    if (command instanceof LimboCommand.SignIn signIn) {
      return name(signIn.name().text()).equals(new Filtered.Passed(signIn.name()));
    } else if (command instanceof LimboCommand.Die die) {
      return die.epitaph().map(this::isCleanEpitaph).orElse(true);
    } else if (command instanceof LimboCommand.Rewrite rewrite) {
      return isCleanEpitaph(rewrite.epitaph());
    }
    return true;
  }

  private boolean isCleanEpitaph(CleanText text) {
    return epitaph(text.text()).equals(new Filtered.Passed(text));
  }

  private Filtered filter(String typed, int shortest, int longest) {
    if (typed.length() > 2 * rules.codePoints() * rules.longestSent()
        || characters(typed).size() > rules.longestSent()) {
      return tooLong(rules.longestSent());
    }
    String text = typed;
    String before;
    // One step can undo another: cutting a text short can make a URL of its last word.
    do {
      before = text;
      text = InvisibleCharacters.removeFrom(text);
      if (hasCharacterOver(HOPELESS_CODE_POINTS, text)) {
        return oversized();
      }
      text = Normalizer.normalize(text, Normalizer.Form.NFKC);
      text = quieten(keepTheStart(withoutUrlsOrSpareSpaces(cutRuns(text))));
    } while (!text.equals(before));
    return judge(text, shortest, longest);
  }

  private Filtered judge(String text, int shortest, int longest) {
    int length = characters(text).size();
    if (length < shortest) {
      return new Filtered.Rejected(
          "limbo.too-short", "Write at least " + shortest + " characters, not counting links.");
    }
    if (hasCharacterOver(rules.codePoints(), text)) {
      return oversized();
    }
    if (blacklist.isIn(text)) {
      return new Filtered.Rejected("limbo.blacklisted", "It holds a word that is not allowed.");
    }
    return length > longest ? tooLong(longest) : new Filtered.Passed(new CleanText(text));
  }

  private String cutRuns(String text) {
    StringBuilder cut = new StringBuilder();
    String last = "";
    int run = 0;
    for (String character : characters(text)) {
      run = character.equals(last) ? run + 1 : 1;
      last = character;
      if (run <= rules.longestRun()) {
        cut.append(character);
      }
    }
    return cut.toString();
  }

  private String withoutUrlsOrSpareSpaces(String text) {
    return SPACES
        .splitAsStream(text)
        .filter(word -> !word.isEmpty() && !url.matcher(word).find())
        .collect(Collectors.joining(" "));
  }

  private String keepTheStart(String text) {
    return String.join("", Iterables.limit(characters(text), rules.longestKept()));
  }

  private String quieten(String text) {
    boolean shouted =
        text.codePoints().filter(Character::isUpperCase).count() > rules.capitals()
            && text.codePoints().noneMatch(Character::isLowerCase);
    return shouted ? text.toLowerCase(Locale.ROOT) : text;
  }

  private static boolean hasCharacterOver(int codePoints, String text) {
    return characters(text).stream()
        .anyMatch(one -> one.codePointCount(0, one.length()) > codePoints);
  }

  /** Java 17's BreakIterator would split emoji. */
  private static List<String> characters(String text) {
    return CHARACTER.matcher(text).results().map(MatchResult::group).toList();
  }

  private static Pattern urlPattern(TextRules rules) {
    List<String> endings = rules.endings();
    StringBuilder url =
        new StringBuilder("://|(?<!" + LETTER_OR_DIGIT + ")www\\." + LETTER_OR_DIGIT);
    if (!endings.isEmpty()) {
      String any = String.join("|", Lists.transform(endings, Pattern::quote));
      url.append("|" + LETTER_OR_DIGIT + "\\.(?:" + any + ")(?!" + LETTER_OR_DIGIT + ")");
    }
    if (rules.ipAddresses()) {
      url.append("|" + IP_ADDRESS);
    }
    return Pattern.compile(url.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static Filtered tooLong(int longest) {
    return new Filtered.Rejected("limbo.too-long", "Write at most " + longest + " characters.");
  }

  private static Filtered oversized() {
    return new Filtered.Rejected(
        "limbo.oversized-character", "A character has too many marks piled on it.");
  }
}
