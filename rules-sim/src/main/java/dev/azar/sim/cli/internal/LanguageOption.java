package dev.azar.sim.cli.internal;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.text.Language;
import dev.azar.data.text.Translations;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option {@code --lang}. */
public final class LanguageOption {
  @Option(
      names = "--lang",
      paramLabel = "en|es|FILE",
      description = "The language of all that a player reads; see: azar pack texts. Default: en.")
  private Optional<String> given = Optional.empty();

  /** Whether the option was given. */
  public boolean isGiven() {
    return given.isPresent();
  }

  /**
   * Returns the chosen language, with the translations in the pack's own folder.
   *
   * @param pack what {@code --pack} said
   */
  public Language language(Optional<String> pack) {
    String choice = given.orElse("en");
    List<InputFile> ofPack = translationsIn(pack);
    boolean tag = choice.matches("[A-Za-z]{2,3}([-_]\\w{2,8})*");
    if (tag && choice.matches("(?i)(en|es)([-_].*)?")) {
      return withAll(Language.of(choice), ofPack);
    }
    if (tag
        && ofPack.stream().anyMatch(file -> Language.read(file).tag().equalsIgnoreCase(choice))) {
      return withAll(Language.of(choice), ofPack);
    }
    InputFile file = InputFile.named(choice);
    if (!Files.exists(Path.of(choice))) {
      throw new BadInputException(
          "--lang: \""
              + choice
              + "\" is neither en, es nor a file. For another language, start a file with:"
              + (" azar pack texts GAME FILE --to " + (tag ? choice : "fr")));
    }
    return withAll(Language.read(file), ofPack).with(file);
  }

  /** Returns the files of texts in a pack's folder; none if it is an embedded pack. */
  public static List<InputFile> translationsIn(Optional<String> pack) {
    return pack.map(Path::of)
        .filter(folder -> Files.isDirectory(folder.resolve("translations")))
        .<List<InputFile>>map(folder -> Translations.filesOf(PackFiles.folder(folder)))
        .orElse(List.of());
  }

  /** Returns a language with what these files have for it. */
  public static Language withAll(Language language, List<InputFile> files) {
    Language all = language;
    for (InputFile file : files) {
      all = all.with(file);
    }
    return all;
  }
}
