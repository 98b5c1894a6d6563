package dev.azar.sim.cli.internal.pack;

import static java.util.stream.Collectors.joining;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Registry;
import dev.azar.data.RulesPlugin;
import dev.azar.data.SafeFiles;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.Packs;
import dev.azar.data.text.Language;
import dev.azar.data.text.Translations;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.LanguageOption;
import dev.azar.sim.text.Plain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "texts",
    description = "Writes every text of a game as a table, for a translator.",
    footer = "%nExample: azar pack texts coliseum french.csv --to fr")
final class TextsCommand implements Subcommand {
  /** Without it, Excel takes UTF-8 for another encoding and spoils every accent. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  @Parameters(index = "0", paramLabel = "GAME", description = "A game or a world.")
  private String name = "";

  @Parameters(index = "1", paramLabel = "FILE", description = "A new CSV file.")
  private Path file = Path.of("");

  @Option(
      names = "--to",
      paramLabel = "TAG",
      description = "Adds a column for this language, such as fr or pt-BR, after en and es.")
  private Optional<String> target = Optional.empty();

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "An earlier file of texts, whose translations are carried over.")
  private Optional<Path> earlier = Optional.empty();

  @Option(
      names = "--pack",
      paramLabel = "DIR|NAME",
      description = "A pack's folder, or an embedded pack. Default: the game's default.")
  private Optional<String> source = Optional.empty();

  @Option(names = "--pack-only", description = "Leaves out the library's own sentences.")
  private boolean packOnly;

  @Override
  public int run(Terminal terminal) {
    RulesPlugin<?, ?, ?> game = Registry.gameOrWorld(name);
    if (Files.exists(file)) {
      throw new BadInputException(
          file
              + ": it exists, and is left as it is. Name a new file; --from carries translations over.");
    }
    PackFiles pack = PackFiles.find(game.packType(), source);
    // The pack's faults are reported here, before its texts are asked for.
    Packs.load(game.packType(), pack, List.of());
    Translations texts = packOnly ? Translations.ofPack(pack) : Translations.ofGame(game, pack);
    List<Language> languages = languages();
    List<? extends List<String>> table = texts.table(languages);
    SafeFiles.write(
        file, table.stream().map(Plain::csvRow).collect(joining("\n", BYTE_ORDER_MARK, "\n")));

    Language last = languages.get(languages.size() - 1);
    terminal.println(
        String.format(
            "Wrote %s texts in %s. The column %s has %s to fill in.",
            table.size() - 2, file, last.tag(), texts.missingIn(last).size()));
    if (target.isEmpty() && earlier.isEmpty()) {
      terminal.println("For another language, add a last column headed by its tag, such as fr.");
    }
    return DONE;
  }

  private List<Language> languages() {
    List<InputFile> files = new ArrayList<>(LanguageOption.translationsIn(source));
    Optional<InputFile> carried = earlier.map(InputFile::of);
    carried.ifPresent(files::add);
    List<Language> languages = new ArrayList<>(List.of(Language.of("es")));
    target
        .map(Language::of)
        .or(() -> carried.map(Language::read))
        .filter(language -> !List.of("en", "es").contains(language.tag()))
        .ifPresent(languages::add);
    return languages.stream().map(language -> LanguageOption.withAll(language, files)).toList();
  }
}
