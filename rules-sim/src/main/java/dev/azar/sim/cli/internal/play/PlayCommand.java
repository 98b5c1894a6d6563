package dev.azar.sim.cli.internal.play;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.LoadedGame;
import dev.azar.data.Options;
import dev.azar.data.Registry;
import dev.azar.data.ReplayFile;
import dev.azar.data.RulesPlugin;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.Packs;
import dev.azar.data.text.Language;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Interruption;
import dev.azar.sim.cli.internal.LanguageOption;
import dev.azar.sim.cli.internal.Usage;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "play",
    description = "Plays a game or a world in the terminal.",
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
      paramLabel = "NAME[:N]",
      description = "The bot in the other seats; N is its budget. Default: the game's own choice.")
  private Optional<String> bot = Optional.empty();

  @Option(
      names = "--mistakes",
      paramLabel = "PERCENT",
      description = "How often the bot picks at random instead. Default: 0.")
  private int mistakes;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Keeps the replay here after each action, and resumes from it.")
  private Optional<Path> save = Optional.empty();

  @Mixin private NamesOption names = new NamesOption();

  @Mixin private LanguageOption lang = new LanguageOption();

  @Override
  public Class<?> optionsOf(String game) {
    return subject(game).options();
  }

  @Override
  public boolean suggests(String game) {
    return !(subject(game) instanceof WorldPlugin<?, ?, ?> world) || hasControls(world);
  }

  private static <P> boolean hasControls(WorldPlugin<P, ?, ?> plugin) {
    return plugin.world(Packs.standard(plugin.packType())).byHand(Language.of("en")).isPresent();
  }

  @Override
  public int run(Terminal terminal) {
    Usage.within("--mistakes", mistakes, 0, 100);
    Language words = lang.language(pack.choice().source());
    if (subject(name) instanceof WorldPlugin<?, ?, ?> world) {
      playWorld(world, words, terminal);
      return DONE;
    }
    if (save.isEmpty()) {
      LoadedGame game = LoadedGame.of(Registry.game(name), pack.choice());
      play(start(game, words, terminal), Optional.empty(), words, terminal);
      return DONE;
    }
    try (ClaimedFile file = ClaimedFile.claim(save.get())) {
      Optional<InputFile> stored = file.read();
      if (stored.isPresent()) {
        MatchRerun saved = resume(file.path(), stored.get(), words, terminal);
        playAndSave(saved.game(), saved.replayed().match(), file, words, terminal);
      } else {
        LoadedGame game = LoadedGame.of(Registry.game(name), pack.choice());
        playAndSave(game, start(game, words, terminal), file, words, terminal);
      }
    }
    return DONE;
  }

  /** An option may name a rival or a card as the reader's language shows it. */
  private Match start(LoadedGame game, Language language, Terminal terminal) {
    Map<String, String> given = ownOptions().given();
    Rng luck = seed(language, terminal);
    try {
      return game.start(given, luck);
    } catch (BadInputException unknownAsTyped) {
      Map<String, String> written =
          Maps.transformValues(given, value -> language.original(value).orElse(value));
      if (written.equals(given)) {
        throw unknownAsTyped;
      }
      return game.start(written, luck);
    }
  }

  /** A person gets a new game each time, and a script gets the same one. */
  private Rng seed(Words words, Terminal terminal) {
    if (seed.isPresent() || !terminal.hasKeyboard()) {
      return rng();
    }
    String fresh = Integer.toString(new SecureRandom().nextInt(1_000_000_000));
    terminal.note(words.say("play.seed", "seed", fresh));
    return Rng.parse(fresh);
  }

  /** A game comes before a world of the same name. */
  private static RulesPlugin<?, ?, ?> subject(String name) {
    return Registry.games().stream().anyMatch(game -> game.name().equals(name))
        ? Registry.game(name)
        : Registry.gameOrWorld(name);
  }

  private void playWorld(WorldPlugin<?, ?, ?> world, Words words, Terminal terminal) {
    if (bot.isPresent() || !people.isEmpty() || mistakes > 0) {
      throw new BadInputException(
          name + " is a world, which has no seats. Leave out --seat, --bot and --mistakes.");
    }
    if (names.isGiven()) {
      throw new BadInputException(name + " is a world, which has no seats. Leave out --names.");
    }
    WorldPlay play =
        new WorldPlay(
            world, pack.choice(), ownOptions().given(), () -> seed(words, terminal), words);
    save.ifPresentOrElse(file -> play.playAndSave(file, terminal), () -> play.play(terminal));
  }

  private MatchRerun resume(Path file, InputFile stored, Words words, Terminal terminal) {
    MatchRerun saved = MatchRerun.of(file, ReplayFile.read(stored), pack.choice().source());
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
    terminal.note(
        words.say(
            "play.resuming", "file", file.toString(), "step", saved.replayed().match().nextStep()));
    return saved;
  }

  private void playAndSave(
      LoadedGame game, Match match, ClaimedFile file, Words words, Terminal terminal) {
    MatchSaver saver = new MatchSaver(file.path(), now -> file.write(game.record(now).text()));
    Runnable onCtrlC =
        () -> {
          try (file) {
            saver.flush();
          } catch (BadInputException e) {
            terminal.note(Strings.nullToEmpty(e.getMessage()));
          }
        };
    Interruption interruption = Interruption.runningOnly(onCtrlC);
    try (interruption) {
      try {
        play(match, Optional.of(saver), words, terminal);
      } finally {
        saver.flush();
      }
    }
  }

  private void play(Match match, Optional<MatchSaver> saver, Words words, Terminal terminal) {
    people.forEach(seat -> Usage.within("--seat", seat.number(), 0, match.seats().size() - 1L));
    Optional<String> opponent = bot.map(chosen -> Options.bot("bot", chosen, match));

    ImmutableSortedSet<Seat> seated =
        ImmutableSortedSet.copyOf(people.isEmpty() ? List.of(Seat.FIRST) : people);
    ImmutableMap<Seat, String> named = names.withBots(match, seated, words);
    try (Screen screen = new Screen(terminal)) {
      new TerminalMatch(screen, words, named, seated, opponent, mistakes, saver).play(match);
    }
  }
}
