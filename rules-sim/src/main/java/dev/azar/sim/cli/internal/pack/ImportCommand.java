package dev.azar.sim.cli.internal.pack;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.Registry;
import dev.azar.data.pack.PackImporter;
import dev.azar.data.pack.Packs;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Turns published data into a pack, in a new folder.",
    footer = "%nExample: azar pack import downloaded-data my-pack")
final class ImportCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "SOURCE",
      description = "The data, whose content tells its format.")
  private Path source = Path.of("");

  @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder.")
  private Path folder = Path.of("");

  /** The pack is checked before it is written, so bad data leaves nothing behind. */
  @Override
  public int run(Terminal terminal) {
    PackImporter.Imported imported = importer().read(source);
    List<String> checked = Packs.check(imported.files());
    imported.files().export(folder);
    imported.notes().forEach(terminal::println);
    checked.forEach(terminal::println);
    terminal.println("Wrote " + folder + ". Use it with: --pack " + folder);
    return DONE;
  }

  private PackImporter importer() {
    if (!Files.exists(source)) {
      throw new BadInputException(source + ": cannot read it: there is no such file or folder.");
    }
    List<PackImporter> all =
        Lists.transform(Registry.all(PackImporter.class), PackImporter.class::cast);
    return all.stream()
        .filter(importer -> importer.recognises(source))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    (source + ": Azar cannot import this.")
                        + all.stream()
                            .map(importer -> " It imports " + importer.expects() + ".")
                            .collect(joining())));
  }
}
