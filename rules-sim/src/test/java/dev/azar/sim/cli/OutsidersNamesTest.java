package dev.azar.sim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.grid.Grid;
import com.example.grid.Namesakes;
import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Registry;
import dev.azar.data.internal.Precedence;
import dev.azar.sim.Cli;
import dev.azar.sim.Wheel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Command;

/** A name that Azar adds after release 0.1.0 gives way to an outsider's. */
class OutsidersNamesTest {
  @TempDir Path folder;

  /** Stands for a game that Azar adds later. */
  public static final class LaterGame extends Grid {
    @Override
    public String summary() {
      return "Azar's game.";
    }
  }

  /** Stands for a command that Azar adds later. */
  @Command(name = "namesake")
  public static final class LaterCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
      terminal.println("Azar's");
      return DONE;
    }
  }

  @Test
  void aGameOrAWorldWinsOverALaterGame() throws IOException {
    Namesakes.NAME.set("grid");

    assertThat(run(List.of(LaterGame.class), "list").ok()).contains("Azar's game.");
    assertThat(run(List.of(LaterGame.class, Namesakes.OfGame.class), "list").ok())
        .contains("An outsider's game.")
        .doesNotContain("Azar's game.");
    assertThat(run(List.of(LaterGame.class, Namesakes.OfWorld.class), "list").ok())
        .contains("An outsider's world.")
        .doesNotContain("Azar's game.");
  }

  @Test
  void aScenarioOrAGameWinsOverALaterScenario() throws IOException {
    Namesakes.NAME.set("wheel");
    String sim = "sim wheel -n 5 --format json";

    assertThat(run(List.of(Wheel.class, Namesakes.OfScenario.class), sim).ok())
        .contains("\"outsider\"");
    assertThat(run(List.of(Wheel.class, Namesakes.OfGame.class), sim).ok()).contains("\"win.0\"");
  }

  @Test
  void aCommandWinsOverEveryLaterCommand() throws IOException {
    Namesakes.NAME.set("namesake");
    assertThat(run(List.of(LaterCommand.class, Namesakes.OfCommand.class), "namesake").ok())
        .isEqualTo("the outsider's\n");

    for (var command : CommandParser.parserFor(List.of()).getSubcommands().values()) {
      Subcommand ours = command.getCommand();
      if (Precedence.isAddition(ours)) {
        Namesakes.NAME.set(ours.name());
        assertThat(run(List.of(Namesakes.OfCommand.class), ours.name()).ok())
            .isEqualTo("the outsider's\n");
      }
    }
  }

  @Test
  void anOptionWinsOverALaterOptionWhichGetsAPrefix() throws IOException {
    List<Class<?>> grid = List.of(Grid.class);

    JsonNode result = run(grid, "sim --rows 5 grid -n 3 --format json").json();

    assertThat(result.at("/metrics/steps/value").intValue()).isEqualTo(5);
    assertThat(run(grid, "check --strict 1 grid -n 3").status()).isZero();
    // The game never floods, which Azar's own option takes amiss.
    assertThat(run(grid, "check grid -n 3 --azar-strict").status()).isEqualTo(1);
  }

  @Test
  void theNamesOfTheFirstReleaseStayAzars() throws IOException {
    Namesakes.NAME.set("chess");
    assertThat(run(List.of(Namesakes.OfGame.class), "check chess").refusal())
        .contains("registered twice");

    Namesakes.NAME.set("farm");
    assertThat(run(List.of(Namesakes.OfGame.class), "sim farm --help").ok()).contains("--rival");
    assertThat(Precedence.isAddition(Registry.game("fishing"))).isFalse();
  }

  private Cli run(List<Class<?>> plugins, String command) throws IOException {
    return Cli.withPlugins(folder, plugins, command);
  }
}
