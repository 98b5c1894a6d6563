package dev.azar.sim.cli.internal.play;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.LoadedGame;
import dev.azar.data.Options;
import dev.azar.data.Registry;
import dev.azar.kernel.Match;
import dev.azar.kernel.Seat;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Usage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "play",
    description = "Plays a game in the terminal.",
    footer = "%nExample: azar play purgatory --pack ordeal --save my-game.json")
public final class PlayCommand extends GameCommand {
  @Parameters(
      paramLabel = "GAME",
      description = "See: azar list. Name it before --help to see its options.")
  private String name = "";

  @Option(
      names = "--seat",
      split = ",",
      paramLabel = "N",
      description = "The seats that people take, from 0. Default: 0.")
  private List<Seat> people = new ArrayList<>();

  @Option(
      names = "--bot",
      paramLabel = "NAME",
      description = "The bot in the other seats. Default: the game's own choice.")
  private Optional<String> bot = Optional.empty();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Keeps the replay here after each action, and resumes from it.")
  private Optional<Path> save = Optional.empty();

  @Override
  public Class<?> optionsOf(String game) {
    return Registry.game(game).options();
  }

  @Override
  public int run(Terminal terminal) {
    if (save.isPresent() && Files.exists(save.get())) {
      return resume(save.get(), terminal);
    }
    LoadedGame game = LoadedGame.of(Registry.game(name), pack.choice());
    return play(game, game.start(ownOptions().given(), rng()), terminal);
  }

  private int resume(Path file, Terminal terminal) {
    MatchRerun saved = MatchRerun.of(file, pack.choice().source());
    String game = saved.game().rulesId().name();
    if (!game.equals(name)) {
      throw new BadInputException(
          file + ": it holds a game of " + game + ", not of " + name + ". It is left as it is.");
    }
    saved
        .failure()
        .ifPresent(
            failure -> {
              throw new BadInputException(file + ": " + failure + " It is left as it is.");
            });
    Match match = saved.replayed().match();
    terminal.note(
        "Resuming "
            + file
            + " at step "
            + match.nextStep()
            + ", with its own seed, options and pack.");
    return play(saved.game(), match, terminal);
  }

  private int play(LoadedGame game, Match match, Terminal terminal) {
    people.forEach(seat -> Usage.within("--seat", seat.number(), 0, match.seats().size() - 1L));
    Optional<String> opponent =
        bot.map(chosen -> Options.choose("bot", chosen, Maps.toMap(match.bots(), known -> known)));
    Consumer<Match> saver = now -> save.ifPresent(game.record(now)::write);
    new TerminalMatch(
            terminal,
            ImmutableSortedSet.copyOf(people.isEmpty() ? List.of(Seat.FIRST) : people),
            opponent,
            save.isPresent() ? saver : now -> {})
        .play(match);
    return DONE;
  }
}
