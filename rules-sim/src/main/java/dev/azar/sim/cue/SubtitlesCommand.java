package dev.azar.sim.cue;

import dev.azar.cue.Subtitles;
import dev.azar.cue.Take;
import dev.azar.data.InputFile;
import dev.azar.data.cue.WhisperFile;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code azar subtitles}: shows what a client would show of a recording. */
@Command(
    name = "subtitles",
    description = "Reads Whisper's word timings, and matches a take to its script.",
    footer = "%nExample: azar subtitles take.json --at 2500")
public final class SubtitlesCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "Whisper's JSON output.")
  private Path file = Path.of("");

  @Option(
      names = "--at",
      paramLabel = "MS",
      description = "Prints the words on screen at this time.")
  private Optional<Long> at = Optional.empty();

  @Option(
      names = "--script",
      paramLabel = "FILE",
      description = "A line of script on each line. Prints the one that the take matches.")
  private Optional<Path> script = Optional.empty();

  /** The registration. */
  public SubtitlesCommand() {}

  @Override
  public int run(Terminal terminal) {
    Subtitles subtitles = WhisperFile.read(InputFile.of(file), terminal::warn);
    at.map(subtitles::wordsAt).ifPresent(terminal::println);
    if (script.isPresent()) {
      Optional<Take> take =
          Take.match(subtitles.text(), InputFile.of(script.get()).readText().lines().toList());
      terminal.println(
          script.get()
              + take.map(
                      best ->
                          ":"
                              + (best.index() + 1)
                              + ": "
                              + Math.round(100 * best.likeness())
                              + "% alike: "
                              + best.line())
                  .orElse(": no line is like the take."));
      return take.isPresent() ? DONE : FAILED;
    }
    if (at.isEmpty()) {
      subtitles
          .captions()
          .forEach(
              caption ->
                  terminal.println(
                      caption.fromMillis()
                          + " to "
                          + caption.untilMillis()
                          + " ms: "
                          + caption.text()));
    }
    return DONE;
  }
}
