package dev.azar.data.text;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Registry;
import dev.azar.data.RulesPlugin;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.data.reader.internal.FileFormats;
import dev.azar.data.reader.internal.Location;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a translator needs: every text of a game as a table, and a check of what comes back. */
public final class Translations {
  private static final ImmutableList<String> OF_EVERY_GAME = ImmutableList.of("match", "play");
  private static final int MOST_LISTED = 20;

  private final ImmutableList<TextFile.Row> texts;

  private Translations(Stream<TextFile.Row> texts) {
    this.texts = texts.collect(ImmutableList.toImmutableList());
  }

  /** Returns the texts of a game or a world: the library's sentences, then those of this pack. */
  public static Translations ofGame(RulesPlugin<?, ?, ?> game, PackFiles pack) {
    return new Translations(
        Stream.concat(
            Stream.concat(OF_EVERY_GAME.stream(), game.sentenceGroups().stream())
                .distinct()
                .flatMap(group -> BundledTexts.group(group).values().stream()),
            rows(textsOf(game.packType(), pack))));
  }

  /** Returns the texts of a pack alone, for every game and world that can load it. */
  public static Translations ofPack(PackFiles pack) {
    Map<String, String> keys = new LinkedHashMap<>();
    for (PackType<?> type : Registry.packTypes()) {
      try {
        textsOf(type, pack).forEach(keys::putIfAbsent);
      } catch (BadInputException notOfThisType) {
        // The pack is for another game, or leaves out the part that this one reads.
      }
    }
    return new Translations(rows(keys));
  }

  /** Returns a pack's own files of texts, which lie in its folder {@code translations}. */
  public static ImmutableList<InputFile> filesOf(PackFiles pack) {
    return pack.files().entrySet().stream()
        .filter(file -> FileFormats.isTranslation(file.getKey()))
        .map(file -> new InputFile(pack.origin() + "/" + file.getKey(), file.getValue()))
        .collect(ImmutableList.toImmutableList());
  }

  /** Returns the rows of a file of texts, the header first, with English and these languages. */
  public ImmutableList<ImmutableList<String>> table(List<Language> languages) {
    ImmutableList.Builder<ImmutableList<String>> table = ImmutableList.builder();
    table.add(line("key", TextFile.ENGLISH, languages.stream().map(Language::tag)));
    table.add(
        line(
            TextFile.FORMAT_KEY, TextFile.FORMAT, languages.stream().map(each -> TextFile.FORMAT)));
    for (TextFile.Row row : texts) {
      table.add(
          line(
              row.key(),
              row.english(),
              languages.stream().map(each -> translation(row, each).orElse(""))));
    }
    return table.build();
  }

  /** Returns the keys of the texts that a language lacks. */
  public ImmutableList<String> missingIn(Language language) {
    return texts.stream()
        .filter(row -> translation(row, language).isEmpty())
        .map(TextFile.Row::key)
        .collect(ImmutableList.toImmutableList());
  }

  /** Returns the lines of a report on what a language lacks, under this heading. */
  public ImmutableList<String> report(String heading, Language language) {
    List<TextFile.Row> missing =
        texts.stream().filter(row -> translation(row, language).isEmpty()).toList();
    ImmutableList.Builder<String> lines = ImmutableList.builder();
    lines.add(
        String.format(
            "%s: %s has %s of %s texts.%s",
            heading,
            language.tag(),
            texts.size() - missing.size(),
            texts.size(),
            missing.isEmpty() ? "" : " These are missing, and will be shown in English:"));
    missing.stream()
        .limit(MOST_LISTED)
        .forEach(row -> lines.add("  " + row.key() + ": " + row.english()));
    if (missing.size() > MOST_LISTED) {
      lines.add("  ...and " + (missing.size() - MOST_LISTED) + " more.");
    }
    return lines.build();
  }

  /**
   * Checks a file against these texts and its own rows. It returns the lines of a report on missing
   * texts and unknown keys, and throws {@link BadInputException} for wrong placeholders.
   */
  public ImmutableList<String> check(InputFile file) {
    TextFile read = TextFile.read(file);
    Language language = Language.of(read.language()).with(read);
    Map<String, TextFile.Row> wanted = new LinkedHashMap<>();
    texts.forEach(row -> wanted.put(row.identity(), row));
    boolean knowsThePack = texts.stream().anyMatch(TextFile.Row::isOfAPack);
    List<String> warnings = new ArrayList<>();
    for (TextFile.Row row : read.rows()) {
      String warning = row.place() + ": warning: ";
      if (row.isOfAPack() && knowsThePack && !wanted.containsKey(row.identity())) {
        warnings.add(warning + "the pack no longer has the text \"" + row.english() + "\".");
      } else if (!row.isOfAPack() && BundledTexts.sentence(row.key()).isEmpty()) {
        warnings.add(
            warning
                + ("no sentence has the key \"" + row.key() + "\".")
                + Names.didYouMean(
                    row.key(), BundledTexts.group(BundledTexts.groupOf(row.key())).keySet()));
      } else {
        wanted.putIfAbsent(row.identity(), row);
      }
    }
    // A row may have been deleted, or added to its group by a later release.
    read.rows().stream()
        .map(row -> BundledTexts.groupOf(row.key()))
        .distinct()
        .forEach(group -> BundledTexts.group(group).forEach(wanted::putIfAbsent));
    return ImmutableList.<String>builder()
        .addAll(new Translations(wanted.values().stream()).report(file.name(), language))
        .addAll(warnings)
        .build();
  }

  /** Checks a file on its own, with no pack; see {@link #check}. */
  public static ImmutableList<String> checkAlone(InputFile file) {
    return new Translations(Stream.empty()).check(file);
  }

  List<TextFile.Row> rowsWith(String... moreGroups) {
    return Stream.concat(
            texts.stream(),
            Stream.of(moreGroups).flatMap(group -> BundledTexts.group(group).values().stream()))
        .toList();
  }

  private static Optional<String> translation(TextFile.Row row, Language language) {
    return row.isOfAPack() ? language.packText(row.english()) : language.pattern(row.key());
  }

  private static ImmutableList<String> line(String key, String english, Stream<String> others) {
    return Stream.concat(Stream.of(key, english), others).collect(ImmutableList.toImmutableList());
  }

  private static <P> ImmutableMap<String, String> textsOf(PackType<P> type, PackFiles pack) {
    return type.texts().isEmpty()
        ? ImmutableMap.of()
        : PackTexts.of(type, Packs.load(type, pack, List.of()).content());
  }

  private static Stream<TextFile.Row> rows(Map<String, String> keysByText) {
    return keysByText.entrySet().stream()
        .map(
            text ->
                new TextFile.Row(
                    new Location("", 0),
                    text.getValue(),
                    ImmutableMap.of(TextFile.ENGLISH, text.getKey())));
  }
}
