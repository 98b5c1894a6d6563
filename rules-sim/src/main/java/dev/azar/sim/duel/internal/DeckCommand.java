package dev.azar.sim.duel.internal;

import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.SafeFiles;
import dev.azar.sim.cli.PackOptions;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.cli.internal.lab.LabOptions;
import dev.azar.sim.cli.internal.lab.LabSession;
import dev.azar.sim.duel.DeckQuestion;
import dev.azar.sim.duel.DeckResult;
import dev.azar.sim.duel.DeckStudy;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code azar deck}: reads the options of a {@link DeckStudy}, and prints what it finds. */
@Command(
    name = "deck",
    description = "Finds the best deck in a trunk, and what each card of a deck is worth.",
    footer = "%nExample: azar deck --trunk my-cards.txt --rival 9..17 --out deck.txt")
public final class DeckCommand implements Subcommand {
  @Option(names = "--trunk", paramLabel = "FILE", description = "All the cards that you own.")
  private Optional<String> trunk = Optional.empty();

  @Option(
      names = "--deck",
      paramLabel = "FILE",
      description =
          "Measures this deck, and searches for none. Its spares are the rest of --trunk.")
  private Optional<String> deck = Optional.empty();

  @Option(
      names = "--rival",
      paramLabel = "LIST",
      description = "17, a name, 33..38 or 21,23,25. Default: all.")
  private Optional<String> rivals = Optional.empty();

  @Option(names = "--terrain", paramLabel = Matchups.LABEL, description = Matchups.HELP)
  private Optional<String> terrain = Optional.empty();

  @Option(
      names = "--bot",
      paramLabel = "NAME[:N]",
      description = "Who plays. Default: greedy, which rarely casts a terrain; expert does.")
  private Optional<String> bot = Optional.empty();

  @Option(
      names = "--mistakes",
      paramLabel = "PERCENT",
      description = "How often the bot picks at random instead. Default: 0.")
  private Optional<Integer> mistakes = Optional.empty();

  @Option(
      names = "--rank",
      paramLabel = "RANK|TABLE",
      description = "Counts only wins of this rank or drop table, such as S-POW or TEC.")
  private Optional<String> rank = Optional.empty();

  @Option(
      names = "--drops-from",
      paramLabel = "LIST",
      description = "Also finds the card among these rivals' drops that would help most.")
  private Optional<String> dropsFrom = Optional.empty();

  @Option(
      names = "--budget",
      paramLabel = "DUELS",
      converter = LabOptions.Count.class,
      description = "The most duels in all. Default: 200,000, or 100,000 with --deck.")
  private Optional<Long> budget = Optional.empty();

  @Option(names = "--out", paramLabel = "FILE", description = "Writes the deck as a deck list.")
  private Optional<Path> out = Optional.empty();

  @Mixin private LabOptions lab = new LabOptions();
  @Mixin private PackOptions pack = new PackOptions();

  @Override
  public int run(Terminal terminal) {
    if (!lab.words().isEmpty()) {
      throw new BadInputException("deck counts duels with --budget, and takes no -n or --until.");
    }
    checkOut();
    DeckQuestion question = question();
    DeckStudy study = DeckStudy.of(question, terminal::warn);
    return LabSession.conduct(
        terminal,
        lab,
        study::identity,
        session -> {
          DeckResult found = study.run(session);
          DeckFindings findings =
              new DeckFindings(question, found, study.catalog(), command(question));
          if (!session.isStopped()) {
            findings.doubt().ifPresent(terminal::warn);
            // An unfinished search must not replace a deck that an earlier one wrote.
            out.ifPresent(file -> session.afterwards(() -> write(file, findings, terminal)));
          }
          return findings;
        });
  }

  private DeckQuestion question() {
    DeckQuestion.Builder question = new DeckQuestion.Builder();
    question.trunk(trunk.map(InputFile::named)).deck(deck.map(InputFile::named));
    question.rank(rank).dropsFrom(dropsFrom).pack(pack.choice());
    rivals.ifPresent(question::rivals);
    terrain.ifPresent(question::terrain);
    bot.ifPresent(question::bot);
    mistakes.ifPresent(question::mistakes);
    budget.ifPresent(question::budget);
    lab.seed().ifPresent(question::seed);
    return question.build();
  }

  private void checkOut() {
    List<Path> others =
        Stream.of(trunk.map(Path::of), deck.map(Path::of), lab.report(), lab.checkpoint())
            .flatMap(Optional::stream)
            .map(path -> path.toAbsolutePath().normalize())
            .toList();
    if (out.isPresent() && others.contains(out.get().toAbsolutePath().normalize())) {
      throw new BadInputException(
          "--out would replace "
              + out.get()
              + ", which another option names. Name a file of its own.");
    }
  }

  private static void write(Path file, DeckFindings findings, Terminal terminal) {
    SafeFiles.write(file, findings.deckList());
    terminal.note("Wrote " + file + ".");
  }

  private String command(DeckQuestion question) {
    Map<String, Optional<?>> options = new LinkedHashMap<>();
    options.put("--trunk", trunk);
    options.put("--deck", deck);
    options.put("--rival", rivals);
    options.put("--terrain", terrain);
    options.put("--bot", bot);
    options.put("--mistakes", mistakes);
    options.put("--rank", rank);
    options.put("--drops-from", dropsFrom);
    options.put("--budget", Optional.of(question.budget()));
    options.put("--pack", question.pack().source());
    options.put("--seed", Optional.of(question.seed()));
    List<String> words = Lists.newArrayList("azar", name());
    options.forEach(
        (name, value) -> value.ifPresent(given -> words.addAll(List.of(name, given.toString()))));
    question.pack().overrides().forEach(override -> words.addAll(List.of("--set", override)));
    return Usage.line(words);
  }
}
