package dev.azar.sim.cli.internal.play;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Recording;
import dev.azar.data.ReplayFile;
import dev.azar.data.WorldReplayFile;
import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Played;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.kernel.WorldReplay;
import dev.azar.sim.cli.Format;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.LanguageOption;
import dev.azar.sim.cli.internal.Usage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Shows a recorded match, or a run of a world, step by step.",
    footer = "%nExample: azar replay my-game.json --seat 0")
public final class ReplayCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "A replay.")
  private Path file = Path.of("");

  @Option(names = "--seat", paramLabel = "N", description = "Shows only what this seat could know.")
  private Optional<Seat> seat = Optional.empty();

  @Option(
      names = "--pack",
      paramLabel = "DIR",
      description = "The replay's pack, if it is not an embedded one.")
  private Optional<String> pack = Optional.empty();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table, or json for each step with its events. Default: table.")
  private Format format = Format.TABLE;

  @Mixin private NamesOption names = new NamesOption();

  @Mixin private LanguageOption lang = new LanguageOption();

  @Override
  public int run(Terminal terminal) {
    if (format == Format.CSV) {
      throw new BadInputException("--format: a replay has no CSV form. Use json.");
    }
    Recording recording = Recording.read(InputFile.of(file));
    return recording instanceof WorldReplayFile run
        ? showRun(run, terminal)
        : showMatch(MatchRerun.of(file, (ReplayFile) recording, pack), terminal);
  }

  private int showRun(WorldReplayFile run, Terminal terminal) {
    if (seat.isPresent() || names.isGiven()) {
      throw new BadInputException(
          (seat.isPresent() ? "--seat: " : "--names: ")
              + file
              + " is the run of a world, which has no seats.");
    }
    if (format == Format.JSON) {
      ReplayJson json = new ReplayJson(run.replay().rules());
      return print(json, WorldRerun.failure(file, run, pack, json::add), terminal);
    }
    Words words = lang.language(pack);
    terminal.println(
        words.say(
            "play.replay",
            "game",
            run.replay().rules().name(),
            "steps",
            run.replay().steps().size()));
    Optional<String> failure =
        WorldRerun.failure(
            file,
            run,
            pack,
            Optional.of(words),
            (world, step) -> {
              WorldReplay.Entry entry = step.entry();
              terminal.println(
                  "\n"
                      + words.say(
                          "play.replay.at", "time", entry.atMillis(), "command", entry.command()));
              step.told().forEach(terminal::println);
            });
    failure.ifPresent(cause -> terminal.println("\n" + file + ": " + cause));
    return failure.isPresent() ? FAILED : DONE;
  }

  private int showMatch(MatchRerun rerun, Terminal terminal) {
    Match end = rerun.replayed().match();
    seat.ifPresent(chosen -> Usage.within("--seat", chosen.number(), 0, end.seats().size() - 1L));
    Deque<Match> states = new ArrayDeque<>();
    for (Optional<Match> at = Optional.of(end); at.isPresent(); at = at.get().undo()) {
      states.push(at.get());
    }
    if (format == Format.JSON) {
      ReplayJson json = new ReplayJson(rerun.file().replay().rules());
      states.stream().skip(1).forEach(state -> json.add(state, seat));
      json.end(end.turn());
      return print(json, rerun.failure(), terminal);
    }
    Words words = lang.language(pack);
    MatchText last = end.in(words).naming(names.of(end));
    terminal.println(
        words.say(
            "play.replay", "game", rerun.game().rulesId().name(), "steps", states.size() - 1));
    states.forEach(state -> show(state, words, terminal));
    Optional<String> failure = rerun.failure();
    terminal.println(
        "\n"
            + failure
                .map(cause -> file + ": " + cause)
                .orElseGet(() -> seat.map(last::ending).orElseGet(last::ending)));
    return failure.isPresent() ? FAILED : DONE;
  }

  private static int print(ReplayJson json, Optional<String> failure, Terminal terminal) {
    terminal.println(json.text(failure));
    return failure.isPresent() ? FAILED : DONE;
  }

  private static String spelled(Match after, Played played, Words words) {
    return after.undo().orElseThrow().in(words).spelled(played.seat(), played.action());
  }

  private void show(Match state, Words words, Terminal terminal) {
    MatchText text = state.in(words).naming(names.of(state));
    Optional<Played> played = state.lastPlayed();
    if (played.isPresent()) {
      // Another seat's action may be a secret, so only its events speak for it.
      boolean known = seat.isEmpty() || seat.get().equals(played.get().seat());
      terminal.println(
          "\n"
              + words.say(
                  "play.replay.step",
                  "step",
                  state.nextStep() - 1,
                  "you",
                  known && seat.isPresent(),
                  "player",
                  text.name(played.get().seat()))
              + (known ? ": " + spelled(state, played.get(), words) : ""));
    }
    seat.map(text::tell).orElseGet(text::tellAll).forEach(terminal::println);
    terminal.println(
        seat.map(text::draw)
            .orElseGet(() -> text.drawByName(played.map(Played::seat).orElse(Seat.FIRST))));
  }
}
