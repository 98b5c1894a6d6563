package dev.azar.sim.cli.internal.pack;

import com.google.common.collect.Iterables;
import dev.azar.data.pack.Generation;
import dev.azar.data.pack.PackFiles;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "generate",
    description = "Rewrites a pack's generated/ from its sources/, then checks the pack.",
    footer = "%nExample: azar pack generate my-pack")
final class GenerateCommand implements Subcommand {
  @Parameters(paramLabel = "DIR", description = "A pack's folder.")
  private Path folder = Path.of("");

  @Option(
      names = "--check",
      description = "Writes nothing, and fails if generated/ is out of date.")
  private boolean check;

  @Override
  public int run(Terminal terminal) {
    Generation generation = Generation.of(PackFiles.folder(folder), terminal::warn);
    if (generation.upToDate()) {
      terminal.println("The " + generation.files() + " generated files are up to date.");
    }
    if (check) {
      Iterables.concat(generation.changed().keySet(), generation.leftOver())
          .forEach(path -> terminal.println(path + " is out of date."));
      return generation.upToDate() ? DONE : FAILED;
    }
    generation.applyTo(folder);
    generation.changed().keySet().forEach(path -> terminal.println("Wrote " + path + "."));
    generation.leftOver().forEach(path -> terminal.println("Removed " + path + "."));
    generation.check(folder).forEach(terminal::println);
    return DONE;
  }
}
