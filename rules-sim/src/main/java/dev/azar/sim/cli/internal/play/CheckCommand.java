package dev.azar.sim.cli.internal.play;

import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.Coverage;
import dev.azar.data.InputFile;
import dev.azar.data.Recording;
import dev.azar.data.Registry;
import dev.azar.kernel.Law;
import dev.azar.kernel.Names;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.ProgressDisplay;
import dev.azar.sim.cli.internal.Usage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Checks the laws on random matches of a game, or random runs of a world.",
    footer = "%nExample: azar check purgatory --pack ordeal")
public final class CheckCommand extends GameCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME|WORLD",
      description = "See: azar list. Name it before --help to see its options.")
  private String name = "";

  @Option(
      names = {"-n", "--trials"},
      paramLabel = "N",
      description = "How many matches or runs. Default: 20.")
  private Optional<Integer> trials = Optional.empty();

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "The most steps in each. Default: 200.")
  private Optional<Integer> mostSteps = Optional.empty();

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "Writes the replay that leads to a broken law.")
  private Optional<Path> keep = Optional.empty();

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Checks the one match or run of this replay, in place of random ones.")
  private Optional<Path> replay = Optional.empty();

  @Option(
      names = "--strict",
      description =
          "Also fails if no match finished, or a kind of action or event was never reached.")
  private boolean strict;

  @Override
  public Class<?> optionsOf(String game) {
    return Registry.gameOrWorld(game).options();
  }

  @Override
  public int run(Terminal terminal) {
    if (replay.isPresent() == !name.isEmpty()) {
      throw new BadInputException(
          "check needs either a game or a world, or --replay FILE. See: azar check --help");
    }
    return replay.isPresent() ? checkReplay(replay.get(), terminal) : checkRandom(terminal);
  }

  private int checkReplay(Path file, Terminal terminal) {
    if (trials.isPresent() || mostSteps.isPresent() || seed.isPresent()) {
      throw new BadInputException(
          "--trials, --steps and --seed do not go with --replay, which is one match with its own seed.");
    }
    if (!pack.choice().overrides().isEmpty()) {
      throw new BadInputException("--set does not go with --replay, which has its own overrides.");
    }
    if (strict) {
      throw new BadInputException(
          "--strict does not go with --replay: one match cannot reach everything.");
    }
    Recording recording = Recording.read(InputFile.of(file));
    Optional<LawSubject.Breach> broken =
        MatchRerun.naming(file, () -> LawSubject.breachIn(recording, pack.choice().source()));
    if (broken.isPresent()) {
      report(broken.get(), file + ": it", terminal);
      return FAILED;
    }
    terminal.println(file + ": the laws hold, as far as its steps are legal.");
    return DONE;
  }

  private int checkRandom(Terminal terminal) {
    int matches = trials.orElse(20);
    int steps = mostSteps.orElse(200);
    Usage.within("--trials", matches, 1, Integer.MAX_VALUE);
    Usage.within("--steps", steps, 1, Integer.MAX_VALUE);
    LawSubject subject =
        LawSubject.of(Registry.gameOrWorld(name), pack.choice(), ownOptions().given(), steps);
    try (ProgressDisplay progress = new ProgressDisplay(terminal, name, matches)) {
      for (int number = 0; number < matches; number++) {
        Optional<LawSubject.Breach> broken = subject.check().apply(rng().fork(number));
        if (broken.isPresent()) {
          report(broken.get(), name + ": " + subject.run() + " " + number, terminal);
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
    Coverage coverage = subject.coverage();
    for (Law law : subject.laws()) {
      terminal.println(verdict(law, coverage));
    }
    terminal.println(coverage.report());
    if (strict && !coverage.gaps().isEmpty()) {
      terminal.println("--strict fails: " + String.join("; ", coverage.gaps()) + ".");
      return FAILED;
    }
    return DONE;
  }

  private static String verdict(Law law, Coverage coverage) {
    if (law == Law.SECRECY && !coverage.secretsVaried()) {
      return "  --  " + law.statement() + " (not checked: no secret was varied)";
    }
    if (law == Law.IMAGINATION && !coverage.statesImagined()) {
      return "  --  " + law.statement() + " (not checked: the game has no imagine)";
    }
    return "  ok  " + law.statement();
  }

  private void report(LawSubject.Breach broken, String run, Terminal terminal) {
    terminal.println(run + " breaks the law that " + broken.law().statement() + ".");
    terminal.println(broken.detail());
    terminal.println(
        broken.steps().isEmpty()
            ? "It happens at the start."
            : "It happens after: " + String.join(", ", broken.steps()));
    if (keep.isPresent()) {
      Path file = keep.get().resolve(Names.of(broken.law()) + ".json");
      broken.replay().get().write(file);
      List<String> words = Lists.newArrayList("azar", "check", "--replay", file.toString());
      pack.choice()
          .source()
          .filter(source -> Files.isDirectory(Path.of(source)))
          .ifPresent(folder -> words.addAll(List.of("--pack", folder)));
      terminal.println("Repeat it with: " + Usage.line(words));
    }
  }
}
