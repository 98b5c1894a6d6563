package dev.azar.sim.cli.internal.pack;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Registry;
import dev.azar.data.WorldPlugin;
import dev.azar.data.internal.Precedence;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.data.reader.internal.FileFormats;
import dev.azar.data.text.Translations;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.LanguageOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pack",
    description = "Starts and checks packs.",
    footer = "%nExample: azar pack export purgatory my-pack",
    subcommands = {
      PackCommand.Export.class,
      PackCommand.Check.class,
      TextsCommand.class,
      ImportCommand.class,
      GenerateCommand.class,
    })
public final class PackCommand implements Subcommand {
  @Override
  public int run(Terminal terminal) {
    throw new BadInputException("pack needs a command of its own. See: azar pack --help");
  }

  @Command(
      name = "export",
      description = "Copies an embedded pack into a new folder, to edit.",
      footer = "%nExample: azar pack export purgatory my-pack")
  static final class Export implements Subcommand {
    @Parameters(index = "0", paramLabel = "GAME", description = "A game, a world or a scenario.")
    private String name = "";

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder = Path.of("");

    @Option(
        names = "--pack",
        paramLabel = "NAME",
        description = "Which embedded pack. Default: the game's default.")
    private Optional<String> source = Optional.empty();

    @Override
    public int run(Terminal terminal) {
      PackType<?> type =
          Registry.worlds().stream()
              .filter(world -> world.name().equals(name))
              .filter(world -> !Precedence.yields(world, Scenarios.all()))
              .findFirst()
              .<PackType<?>>map(WorldPlugin::packType)
              .orElseGet(() -> Scenarios.named(name).packType());
      PackFiles files = PackFiles.find(type, source);
      if (files.files().isEmpty()) {
        throw new BadInputException(name + " has no pack: there is nothing in it to tune.");
      }
      files.export(folder);
      terminal.println(
          "Wrote " + String.join(", ", files.files().keySet()) + " in " + folder + ".");
      return DONE;
    }
  }

  @Command(
      name = "check",
      description = "Loads a pack and lists every fault in it.",
      footer = "%nExample: azar pack check my-pack")
  static final class Check implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "A pack's folder, or a file of texts.")
    private Path folder = Path.of("");

    @Mixin private LanguageOption lang = new LanguageOption();

    @Override
    public int run(Terminal terminal) {
      if (Files.isRegularFile(folder) && FileFormats.isTable(folder.toString())) {
        Translations.checkAlone(InputFile.of(folder)).forEach(terminal::println);
        return DONE;
      }
      PackFiles pack = PackFiles.folder(folder);
      Packs.check(pack).forEach(terminal::println);
      List<InputFile> translations = Translations.filesOf(pack);
      if (lang.isGiven() || !translations.isEmpty()) {
        Translations texts = Translations.ofPack(pack);
        translations.forEach(file -> texts.check(file).forEach(terminal::println));
        if (lang.isGiven()) {
          texts
              .report(folder.toString(), lang.language(Optional.of(folder.toString())))
              .forEach(terminal::println);
        }
      }
      return DONE;
    }
  }
}
