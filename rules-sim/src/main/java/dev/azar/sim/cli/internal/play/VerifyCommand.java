package dev.azar.sim.cli.internal.play;

import com.google.common.base.Strings;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Recording;
import dev.azar.data.ReplayFile;
import dev.azar.data.WorldReplayFile;
import dev.azar.kernel.Match;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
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
public final class VerifyCommand implements Subcommand {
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
    try {
      Recording recording = Recording.read(InputFile.of(file));
      if (recording instanceof WorldReplayFile run) {
        return report(
            file,
            WorldRerun.failure(file, run, pack, (entry, told) -> {}),
            run.replay().steps().size() + " steps.",
            terminal);
      }
      MatchRerun rerun = MatchRerun.of(file, (ReplayFile) recording, pack);
      Match end = rerun.replayed().match();
      return report(
          file,
          rerun.failure(),
          (end.nextStep() - 1) + " steps. " + MatchRerun.describe(end.turn()),
          terminal);
    } catch (BadInputException e) {
      terminal.note(Strings.nullToEmpty(e.getMessage()));
      return BAD_INPUT;
    }
  }

  private static int report(
      Path file, Optional<String> failure, String summary, Terminal terminal) {
    terminal.println(file + ": " + failure.orElse("ok, " + summary));
    return failure.isPresent() ? FAILED : DONE;
  }
}
