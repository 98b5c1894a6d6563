package dev.azar.sim.cli;

import static java.util.stream.Collectors.joining;

import dev.azar.data.LoadedGame;
import dev.azar.data.Registry;
import dev.azar.kernel.Law;
import dev.azar.kernel.Match;
import dev.azar.kernel.Names;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Violation;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Checks the laws on random matches of a game.",
    footer = "%nExample: azar check purgatory --pack ordeal")
final class CheckCommand implements Subcommand, OwnOptions.Taker {
  @Parameters(
      paramLabel = "GAME",
      description = "See: azar list. Name it before --help to see its options.")
  private String name = "";

  @Option(
      names = {"-n", "--trials"},
      paramLabel = "N",
      description = "How many matches. Default: 20.")
  private int matches = 20;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "The most steps in a match. Default: 200.")
  private int steps = 200;

  @Option(
      names = "--seed",
      paramLabel = "SEED",
      description = "A whole number or any text. Default: 1.")
  private String seed = "1";

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "Writes the replay that leads to a broken law.")
  private Optional<Path> keep = Optional.empty();

  @Mixin private PackOptions pack = new PackOptions();

  private final OwnOptions own = new OwnOptions();

  @Override
  public OwnOptions ownOptions() {
    return own;
  }

  @Override
  public Class<?> optionsOf(String game) {
    return Registry.game(game).options();
  }

  @Override
  public int run(Terminal terminal) {
    Usage.within("--trials", matches, 1, Integer.MAX_VALUE);
    Usage.within("--steps", steps, 1, Integer.MAX_VALUE);
    LoadedGame game = LoadedGame.of(Registry.game(name), pack.choice());
    try (Progress progress = new Progress(terminal, name, matches)) {
      for (int number = 0; number < matches; number++) {
        Rng matchSeed = Rng.parse(seed).fork(number);
        Optional<Violation> broken = game.checkLaws(own.given(), matchSeed, steps);
        if (broken.isPresent()) {
          report(broken.get(), number, terminal);
          keep.ifPresent(folder -> keep(game, matchSeed, broken.get(), folder));
          return FAILED;
        }
        progress.advance(1);
      }
    }
    terminal.println(
        name + ": the laws hold in " + matches + " random matches of up to " + steps + " steps.");
    Arrays.stream(Law.values()).forEach(law -> terminal.println("  ok  " + law.statement()));
    return DONE;
  }

  private void report(Violation broken, int number, Terminal terminal) {
    terminal.println(
        name + ": match " + number + " breaks the law that " + broken.law().statement() + ".");
    terminal.println(broken.detail());
    terminal.println(
        broken.actions().isEmpty()
            ? "It happens at the start."
            : "It happens after: "
                + broken.actions().stream().map(Played::action).collect(joining(", ")));
  }

  private void keep(LoadedGame game, Rng matchSeed, Violation broken, Path folder) {
    Match match = game.start(own.given(), matchSeed);
    for (Played played : broken.actions()) {
      match = match.play(match.nextStep(), played.seat(), played.action()).orThrow().state();
    }
    game.record(match).write(folder.resolve(Names.of(broken.law()) + ".json"));
  }
}
