package dev.azar.sim.cli;

import com.google.common.base.Strings;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Match;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Plays replays again, and names the first step that differs.",
    footer = "%nExample: azar verify kept/*.json")
final class VerifyCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Replays.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--pack",
      paramLabel = "DIR",
      description = "The replays' pack, if it is not an embedded one.")
  private Optional<String> pack = Optional.empty();

  @Override
  public int run(Terminal terminal) {
    return files.stream().mapToInt(file -> verify(file, terminal)).max().orElse(DONE);
  }

  private int verify(Path file, Terminal terminal) {
    Rerun rerun;
    try {
      rerun = Rerun.of(file, pack);
    } catch (BadInputException e) {
      terminal.note(Strings.nullToEmpty(e.getMessage()));
      return BAD_INPUT;
    }
    Match end = rerun.replayed().match();
    Optional<String> failure = rerun.failure();
    terminal.println(
        file
            + ": "
            + failure.orElse(
                "ok, " + (end.nextStep() - 1) + " steps. " + Rerun.describe(end.turn())));
    return failure.isPresent() ? FAILED : DONE;
  }
}
