package dev.azar.sim.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.data.BadInputException;
import dev.azar.data.GamePlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Rng;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckReportTest {
  public record HouseRules(@Default("never") String strict) {}

  /** An outsider's game, with an option whose name the check command has too. */
  public static final class HouseChess implements GamePlugin<NoPack, HouseRules, ChessSetup> {
    @Override
    public String name() {
      return "house-chess";
    }

    @Override
    public String summary() {
      return "Chess with house rules.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<HouseRules> options() {
      return HouseRules.class;
    }

    @Override
    public ChessGame game(NoPack pack) {
      return new ChessGame();
    }

    @Override
    public ChessSetup setup(NoPack pack, HouseRules options, Rng rng) {
      if (!options.strict().equals("touch-move")) {
        throw new BadInputException("the house plays only touch-move.");
      }
      return ChessSetup.STANDARD;
    }
  }

  @Test
  void secrecyIsNotCalledOkWhenNoSecretWasVaried() {
    assertThat(Cli.run("check", "chess", "-n", 1, "--steps", 2).ok())
        .doesNotContain("ok  a secret")
        .contains("--  a secret", "The twin never differed", "0 of 1. No match finished");
  }

  @Test
  void theEventsThatExcusedAStepAreNamed() {
    assertThat(Cli.run("check", "purgatory-duel", "-n", 1).ok())
        .contains("ok  a secret", "Matches finished: 1 of 1.")
        .containsPattern("discloses excused: \\d+\\. By: .*death-moved");
  }

  @Test
  void strictFailsIfNoMatchFinishedOrAKindWasNeverReached() {
    Cli unfinished = Cli.run("check", "--strict", "chess", "-n", 1, "--steps", 2);
    Cli unreached = Cli.run("check", "purgatory-duel", "-n", 1, "--piece", "Qd4", "--strict");
    Cli world = Cli.run("check", "lobby", "-n", 1, "--steps", 1, "--strict");

    assertThat(unfinished.out()).contains("--strict fails: no match finished");
    assertThat(unreached.out()).contains("--strict fails: the action pass was never reached");
    assertThat(world.out()).contains("--strict fails: the command ");
    assertThat(new int[] {unfinished.status(), unreached.status(), world.status()}).containsOnly(1);
  }

  @Test
  void strictPassesWhenEverythingWasReached() {
    assertThat(Cli.run("check", "dial", "--strict").ok()).doesNotContain("Never");
  }

  @Test
  void aGamesOwnStrictOptionWinsWhereverItStands(@TempDir Path plugin) throws IOException {
    Path services = Files.createDirectories(plugin.resolve("META-INF/services"));
    Files.writeString(services.resolve("dev.azar.data.Plugin"), HouseChess.class.getName());

    // No match of one step finishes, so the command's own --strict would fail both.
    Cli.run(
            "check",
            "house-chess",
            "--strict",
            "touch-move",
            "-n1",
            "--steps=1",
            "--plugin",
            plugin)
        .ok();
    Cli.run(
            "check",
            "--strict",
            "touch-move",
            "house-chess",
            "-n1",
            "--steps=1",
            "--plugin",
            plugin)
        .ok();
    assertThat(Cli.run("check", "house-chess", "--strict=no", "--plugin", plugin).refusal())
        .contains("only touch-move");
  }
}
