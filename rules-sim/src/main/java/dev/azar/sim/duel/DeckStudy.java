package dev.azar.sim.duel;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.duel.DeckFile;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rival;
import dev.azar.duel.internal.CardJoins;
import dev.azar.duel.internal.DeckBuilder;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Rng;
import dev.azar.sim.Experiment;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.duel.internal.CardCorrections;
import dev.azar.sim.duel.internal.DeckAppraisal;
import dev.azar.sim.duel.internal.DeckRuns;
import dev.azar.sim.duel.internal.DeckSearch;
import dev.azar.sim.duel.internal.Matchups;
import dev.azar.sim.study.TrialRunner;
import dev.azar.sim.text.Figures;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds the best deck in a trunk, or measures a given deck, as {@code azar deck} does.
 *
 * <pre>{@code
 * DeckQuestion question =
 *     new DeckQuestion.Builder().trunk(InputFile.named("trunk.txt")).rivals("9..17").build();
 * try (Lab lab = Lab.onThreads(4)) {
 *   DeckResult found = DeckStudy.of(question, System.err::println).run(TrialRunner.on(lab));
 * }
 * }</pre>
 */
public final class DeckStudy {
  /** With fewer duels than so many for each card of a deck, no figure would mean anything. */
  private static final int LEAST_FOR_A_CARD = 50;

  private static final long MOST_DUELS = 1_000_000_000_000L;
  private static final Rng.Label HANDS = Rng.label("deck.hands");

  private final DeckQuestion question;
  private final DuelPack pack;
  private final Catalog catalog;
  private final List<Matchup> rivals;
  private final List<Rival> droppers;
  private final ImmutableList<Integer> trunk;
  private final Optional<ImmutableList<Integer>> given;
  private final Experiment base;

  private DeckStudy(DeckQuestion question, Consumer<String> warnings) {
    this.question = question;
    this.pack = Packs.load(new DuelPackType(), question.pack()).content();
    this.catalog = pack.catalog();
    DuelOptions reader = new DuelOptions(catalog);
    this.given = question.deck().map(file -> DeckFile.read(file, catalog));
    this.trunk =
        ImmutableList.sortedCopyOf(
            question
                .trunk()
                .map(file -> DeckFile.readTrunk(file, catalog, warnings))
                .orElse(ImmutableList.of()));
    checkSizes();
    this.rivals =
        Matchups.of(pack, reader.rivals(question.rivals()), question.terrain(), false, this::load);
    this.droppers = question.dropsFrom().map(list -> droppers(reader, list)).orElse(List.of());
    this.base = DeckRuns.prepare(question, rivals);
  }

  /** Reads the pack and the files. Bad input throws a {@link BadInputException}. */
  public static DeckStudy of(DeckQuestion question, Consumer<String> warnings) {
    if (question.trunk().isEmpty() && question.deck().isEmpty()) {
      throw new BadInputException(
          "give --trunk FILE to find the best deck, or --deck FILE to measure one.");
    }
    return new DeckStudy(question, warnings);
  }

  /** Returns the cards and rivals of its pack. */
  public Catalog catalog() {
    return catalog;
  }

  /** Returns everything that decides its runs, for {@link dev.azar.sim.Lab#checkpoint}. */
  public ImmutableMap<String, String> identity() {
    return ImmutableMap.<String, String>builder()
        .putAll(base.identity())
        .put("--trunk", Joiner.on(' ').join(trunk))
        .put("--deck", given.map(Joiner.on(' ')::join).orElse("not given"))
        .put("--drops-from", Lists.transform(droppers, Rival::id).toString())
        .put("--budget", Long.toString(question.budget()))
        .buildOrThrow();
  }

  /** Plays the duels, never more than the budget. The result does not depend on where they run. */
  public DeckResult run(TrialRunner runner) {
    DeckRuns runs = new DeckRuns(base, runner);
    CardJoins joins = new CardJoins(pack);
    CardCorrections corrections = new CardCorrections(catalog);
    long forSearch = question.budget() * (droppers.isEmpty() ? 65 : 55) / 100;
    ImmutableList<Integer> deck =
        ImmutableList.sortedCopyOf(
            given.orElseGet(
                () ->
                    new DeckSearch(joins, rivals, trunk, corrections, runs)
                        .best(catalog, forSearch, Rng.parse(question.seed()).fork(HANDS))));
    return new DeckAppraisal(
            catalog,
            deck,
            DeckBuilder.spares(trunk, deck),
            DeckSearch.model(joins, rivals),
            corrections,
            runs)
        .measure(
            given.isPresent()
                ? Optional.empty()
                : Optional.of(DeckBuilder.strongest(trunk, catalog)),
            droppers,
            question.budget() - runs.duels());
  }

  private void checkSizes() {
    int size = catalog.limits().deck();
    if (given.isEmpty() && trunk.size() < size) {
      throw new BadInputException(
          (question.trunk().orElseThrow().name() + ": the trunk has " + trunk.size())
              + (" usable cards, but a deck needs " + size + ". Add " + (size - trunk.size()) + ".")
              + " Copies beyond those that a deck may hold do not count.");
    }
    long least = (long) LEAST_FOR_A_CARD * Math.max(size, 40);
    if (question.budget() < least) {
      throw new BadInputException(
          ("--budget: " + Figures.count(question.budget()) + " duels are too few to tell decks or")
              + (" cards apart. Give at least "
                  + Figures.count(least)
                  + "; 200,000 tell about a point."));
    }
    Usage.within("--budget", question.budget(), least, MOST_DUELS);
  }

  private <P> P load(PackType<P> type) {
    return Packs.load(type, question.pack()).content();
  }

  private static List<Rival> droppers(DuelOptions reader, String list) {
    try {
      return reader.rivals(list);
    } catch (BadInputException e) {
      throw new BadInputException(
          String.valueOf(e.getMessage()).replaceFirst("^--rival", "--drops-from"), e);
    }
  }
}
