package dev.azar.sim.cli;

import dev.azar.data.Registry;
import dev.azar.sim.Scenarios;
import dev.azar.sim.text.TextTable;
import picocli.CommandLine.Command;

@Command(
    name = "list",
    description = "Lists the games, the worlds and the scenarios.",
    footer = "%nExample: azar list")
final class ListCommand implements Subcommand {
  @Override
  public int run(Terminal terminal) {
    TextTable table = new TextTable("l");
    Registry.games().forEach(game -> table.row("game", game.name(), game.summary()));
    Registry.worlds().forEach(world -> table.row("world", world.name(), world.summary()));
    Scenarios.all().forEach(scenario -> table.row("scenario", scenario.name(), scenario.summary()));
    terminal.println(table.toString());
    return DONE;
  }
}
