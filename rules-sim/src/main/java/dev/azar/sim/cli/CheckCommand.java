package dev.azar.sim.cli;

import dev.azar.data.Registry;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Checks the laws on random matches of a game, or random runs of a world.",
    footer = "%nExample: azar check purgatory --pack ordeal")
final class CheckCommand implements Subcommand, OwnOptions.Taker {
  @Parameters(
      paramLabel = "GAME|WORLD",
      description = "See: azar list. Name it before --help to see its options.")
  private String name = "";

  @Option(
      names = {"-n", "--trials"},
      paramLabel = "N",
      description = "How many matches or runs. Default: 20.")
  private int matches = 20;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "The most steps in each. Default: 200.")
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
    return Registry.gameOrWorld(game).options();
  }

  @Override
  public int run(Terminal terminal) {
    Usage.within("--trials", matches, 1, Integer.MAX_VALUE);
    Usage.within("--steps", steps, 1, Integer.MAX_VALUE);
    LawSubject subject =
        LawSubject.of(Registry.gameOrWorld(name), pack.choice(), own.given(), steps);
    try (Progress progress = new Progress(terminal, name, matches)) {
      for (int number = 0; number < matches; number++) {
        Optional<LawSubject.Breach> broken = subject.check().apply(Rng.parse(seed).fork(number));
        if (broken.isPresent()) {
          report(broken.get(), subject.run() + " " + number, terminal);
          return FAILED;
        }
        progress.advance(1);
      }
    }
    terminal.println(
        name
            + ": the laws hold in "
            + matches
            + " random "
            + subject.runs()
            + " of up to "
            + steps
            + " steps.");
    subject.laws().forEach(law -> terminal.println("  ok  " + law.statement()));
    return DONE;
  }

  private void report(LawSubject.Breach broken, String run, Terminal terminal) {
    terminal.println(name + ": " + run + " breaks the law that " + broken.law().statement() + ".");
    terminal.println(broken.detail());
    terminal.println(
        broken.steps().isEmpty()
            ? "It happens at the start."
            : "It happens after: " + String.join(", ", broken.steps()));
    keep.ifPresent(
        folder -> broken.replay().get().write(folder.resolve(Names.of(broken.law()) + ".json")));
  }
}
