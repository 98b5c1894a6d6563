package dev.azar.sim.cli.internal.play;

import com.google.common.base.Strings;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.LoadedWorld;
import dev.azar.data.Recording;
import dev.azar.data.ReplayFile;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.internal.SetupDigest;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Match;
import dev.azar.kernel.RulesId;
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
        LoadedWorld world = WorldRerun.load(file, run, pack);
        noteRules(file, run.replay().rules(), world.rulesId(), terminal);
        notePack(file, run.pack(), world.pack(), terminal);
        return report(
            file,
            WorldRerun.failure(file, run, world, Optional.empty(), (entry, told) -> {}),
            run.replay().steps().size() + " steps.",
            terminal);
      }
      MatchRerun rerun = MatchRerun.of(file, (ReplayFile) recording, pack);
      noteRules(file, rerun.file().replay().rules(), rerun.game().rulesId(), terminal);
      notePack(file, recording.pack(), rerun.game().pack(), terminal);
      Match end = rerun.replayed().match();
      return report(
          file,
          rerun.failure(),
          (end.nextStep() - 1) + " steps. " + MatchRerun.describe(end.turn()),
          terminal);
    } catch (BadInputException e) {
      if (e.getCause() instanceof SetupDigest.Mismatch) {
        terminal.println(Strings.nullToEmpty(e.getMessage()));
        return FAILED;
      }
      terminal.note(Strings.nullToEmpty(e.getMessage()));
      return BAD_INPUT;
    }
  }

  private static void noteRules(Path file, RulesId named, RulesId used, Terminal terminal) {
    if (named.version() != used.version()) {
      terminal.note(
          (file + ": note: it names version " + named.version() + " of the rules,")
              + (" and was run under version " + used.version() + "."));
    }
  }

  /** A pack is found by its hash, which covers neither its name nor its version. */
  private static void notePack(Path file, PackRef named, PackRef used, Terminal terminal) {
    if (!describe(named).equals(describe(used))) {
      terminal.note(
          (file + ": note: it names the pack " + describe(named) + ", and was run under ")
              + (describe(used) + ", which has the same content."));
    }
  }

  private static String describe(PackRef pack) {
    return "\"" + pack.name() + "\", version " + pack.version();
  }

  private static int report(
      Path file, Optional<String> failure, String summary, Terminal terminal) {
    terminal.println(file + ": " + failure.orElse("ok, " + summary));
    return failure.isPresent() ? FAILED : DONE;
  }
}
