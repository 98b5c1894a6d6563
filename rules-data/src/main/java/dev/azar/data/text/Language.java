package dev.azar.data.text;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.util.ULocale;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.reader.internal.Reading;
import dev.azar.kernel.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The catalogue in one language. A text that it lacks is shown in English. It is immutable and safe
 * to share, so make one for each language and keep it.
 *
 * <pre>{@code
 * Language spanish = Language.of("es");
 * Language catalan = Language.read(InputFile.named("catalan.csv"));
 * System.out.println(match.in(spanish).draw(Seat.FIRST));
 * }</pre>
 */
public final class Language implements Words {
  /** An argument that has a type, such as a plural, needs its value as a number. */
  private static final Pattern COUNTING = Pattern.compile("\\{\\s*\\w+\\s*,(?!\\s*select\\s*,)");

  private final String tag;
  private final ULocale locale;
  private final ImmutableMap<String, TextFile.Row> own;
  private final Consumer<String> onFallback;
  private final Supplier<PackGlossary> glossary;
  private final Map<String, MessageFormat> formats = new ConcurrentHashMap<>();

  private Language(
      String tag, ImmutableMap<String, TextFile.Row> own, Consumer<String> onFallback) {
    this.tag = tag;
    this.locale = ULocale.forLanguageTag(tag);
    this.own = own;
    this.onFallback = onFallback;
    this.glossary =
        Suppliers.memoize(
            () ->
                new PackGlossary(
                    Iterables.concat(
                        BundledTexts.ofPacks(),
                        Iterables.filter(own.values(), TextFile.Row::isOfAPack)),
                    tag));
  }

  /**
   * Returns a language by its tag, with the texts on the class path. Azar has {@code en} and {@code
   * es}. A region, as in {@code es-MX}, changes how numbers are written.
   *
   * @throws BadInputException if that is no language tag
   */
  public static Language of(String tag) {
    String known = TextFile.normalised(tag);
    if (!TextFile.isTag(known)) {
      throw new BadInputException("\"" + tag + "\" is no language tag, such as es or pt-BR.");
    }
    return new Language(known, ImmutableMap.of(), text -> {});
  }

  /**
   * Returns the language of a file's last column, with that file's texts.
   *
   * @throws BadInputException with every fault in the file, such as a wrong placeholder
   */
  public static Language read(InputFile file) {
    TextFile texts = TextFile.read(file);
    return of(texts.language()).with(texts);
  }

  /** Returns this language with the texts that a file has for it, which win over the others. */
  public Language with(InputFile file) {
    return with(TextFile.read(file));
  }

  Language with(TextFile file) {
    Reading reading = new Reading();
    ImmutableMap.Builder<String, TextFile.Row> rows =
        ImmutableMap.<String, TextFile.Row>builder().putAll(own);
    for (TextFile.Row row : file.rows()) {
      Optional<String> text = row.in(tag);
      if (text.isPresent()) {
        String english =
            row.isOfAPack()
                ? row.english()
                : BundledTexts.sentence(row.key()).orElse(row).english();
        Placeholders.fault(english, text.get(), row.isOfAPack())
            .ifPresent(fault -> reading.fault(row.place(), row.key() + ": " + fault));
        rows.put(row.identity(), row);
      }
    }
    reading.throwIfFaulty();
    return new Language(tag, rows.buildKeepingLast(), onFallback);
  }

  /**
   * Returns this language, telling the listener the key or text of all that it shows in English.
   */
  public Language onFallback(Consumer<String> listener) {
    return new Language(tag, own, listener);
  }

  /** Returns its tag, such as {@code es} or {@code pt-BR}. */
  public String tag() {
    return locale.toLanguageTag();
  }

  @Override
  public boolean has(String key) {
    return source(key).isPresent();
  }

  @Override
  public String say(String key, Object... namesAndValues) {
    checkArgument(namesAndValues.length % 2 == 0, "each value of %s needs its name", key);
    Map<String, Object> values = new HashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      values.put(
          namesAndValues[i].toString(),
          value instanceof Boolean is
              ? (is ? "yes" : "no")
              : value instanceof Number ? value : value.toString());
    }
    String english =
        source(key)
            .orElseThrow(() -> new IllegalArgumentException("the catalogue has no sentence " + key))
            .english();
    return translated(key, values).orElseGet(() -> format(english, ULocale.ENGLISH, values));
  }

  @Override
  public String text(String written) {
    if (isEnglish() || written.chars().noneMatch(Character::isLetter)) {
      return written;
    }
    return glossary.get().translate(written).orElseGet(() -> fallBack(written));
  }

  @Override
  public String textIfKnown(String written) {
    return packText(written).orElse(written);
  }

  @Override
  public String retell(String key, String english) {
    if (isEnglish() && own.isEmpty()) {
      return english;
    }
    Optional<TextFile.Row> fitting =
        beneath(key)
            .filter(row -> Template.of(row.english()).valuesIn(english).isPresent())
            .max(Comparator.comparingInt(row -> Template.of(row.english()).fixedLength()));
    if (fitting.isEmpty()) {
      return fallBack(english);
    }
    Map<String, Object> values = new HashMap<>();
    Template.of(fitting.get().english())
        .valuesIn(english)
        .orElseThrow()
        .forEach(
            (name, value) ->
                values.put(name, Template.isPlayers(name) ? value : readBack(key, value)));
    return translated(fitting.get().key(), values).orElse(english);
  }

  @Override
  public String list(List<String> items) {
    return ListFormatter.getInstance(locale).format(items);
  }

  /**
   * Returns the text of a pack that this language shows in these words, whatever their case and
   * accents. With it a player can name a card or a rival as they read it.
   */
  public Optional<String> original(String shown) {
    return isEnglish() ? Optional.empty() : glossary.get().original(shown);
  }

  /** Returns the pattern of a sentence, if this language has it. */
  Optional<String> pattern(String key) {
    return Optional.ofNullable(own.get(key))
        .or(() -> BundledTexts.sentence(key))
        .flatMap(row -> row.in(tag));
  }

  /** Returns the translation of a pack's text as it is written, if this language has it. */
  Optional<String> packText(String written) {
    return isEnglish() ? Optional.of(written) : glossary.get().exactly(written);
  }

  private Optional<TextFile.Row> source(String key) {
    return BundledTexts.sentence(key).or(() -> Optional.ofNullable(own.get(key)));
  }

  private static Stream<TextFile.Row> beneath(String key) {
    return BundledTexts.group(BundledTexts.groupOf(key)).values().stream()
        .filter(row -> row.key().equals(key) || row.key().startsWith(key + "."));
  }

  /** A value within a stored sentence is a number, one of the group's terms, or a pack's text. */
  private Object readBack(String key, String value) {
    Long number = Longs.tryParse(value);
    if (number != null && number.toString().equals(value)) {
      return number;
    }
    return beneath(BundledTexts.groupOf(key) + ".term")
        .filter(term -> term.english().equals(value))
        .findFirst()
        .map(term -> say(term.key()))
        .or(() -> packText(value))
        .orElse(value);
  }

  private Optional<String> translated(String key, Map<String, Object> values) {
    Optional<String> text;
    try {
      text = pattern(key).map(pattern -> format(pattern, locale, values));
    } catch (IllegalArgumentException countedAName) {
      // Only the values show that a translation asks for the plural of something that is no number.
      text = Optional.empty();
    }
    if (text.isEmpty()) {
      onFallback.accept(key);
    }
    return text;
  }

  private String format(String pattern, ULocale of, Map<String, Object> values) {
    MessageFormat format =
        formats.computeIfAbsent(of + " " + pattern, id -> new MessageFormat(pattern, of));
    Map<String, Object> given =
        isEnglish(of) && !COUNTING.matcher(pattern).find()
            ? Maps.transformValues(values, Language::spelledIfSmall)
            : values;
    // ICU's formats keep state while they work.
    synchronized (format) {
      return format.format(given);
    }
  }

  /** Such a number has no separator in English, so a game can start without ICU's number data. */
  private static Object spelledIfSmall(Object value) {
    return value instanceof Integer number && number >= 0 && number < 1000
        ? number.toString()
        : value;
  }

  private String fallBack(String english) {
    if (!isEnglish()) {
      onFallback.accept(english);
    }
    return english;
  }

  private boolean isEnglish() {
    return isEnglish(locale);
  }

  private static boolean isEnglish(ULocale locale) {
    return locale.getLanguage().equals(TextFile.ENGLISH);
  }
}
