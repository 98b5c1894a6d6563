package dev.azar.sim.cli.internal.pack;

import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.schema.Schemas;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code azar schema}. */
@Command(
    name = "schema",
    description = "Prints the JSON Schema of a game's or a world's messages, or of its pack.",
    footer = "%nExample: azar schema duel --of view")
public final class SchemaCommand implements Subcommand {
  @Parameters(paramLabel = "NAME", description = "A game or a world. See: azar list.")
  private String subject = "";

  @Option(
      names = "--of",
      paramLabel = "PART",
      description =
          "setup, view, spectator-view, event, command or pack. Default: all but the pack.")
  private Optional<String> part = Optional.empty();

  /** The registration. */
  public SchemaCommand() {}

  @Override
  public int run(Terminal terminal) {
    // The generator logs through SLF4J, which would warn that nothing is listening.
    System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
    terminal.println(Schemas.of(subject, part).toPrettyString());
    return DONE;
  }
}
