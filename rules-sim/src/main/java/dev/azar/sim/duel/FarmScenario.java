package dev.azar.sim.duel;

import static java.util.stream.Collectors.joining;

import dev.azar.data.BadInputException;
import dev.azar.data.Help;
import dev.azar.data.InputFile;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackType;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Rival;
import dev.azar.duel.Victory;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.text.Figures;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** {@code farm}: each trial duels one rival with one deck until a card drops. */
public final class FarmScenario implements Scenario<DuelPack, FarmScenario.Choices> {
  /** The options. */
  public record Choices(
      @Help(value = "The card to win. Default: the rival's likeliest BCD drop.", label = "ID|NAME")
          Optional<String> card,
      @Help(value = "The rival. Default: the first that drops the card.", label = "ID|NAME")
          Optional<String> rival,
      @Help(
              value = "The player's deck list. Default: a fresh starter deck for each trial.",
              label = "FILE")
          Optional<InputFile> deck,
      @Help(
              value = "Who plays: random, greedy, tec, expert, search, expert-search or mcts.",
              label = "NAME[:N]")
          @Default("greedy")
          String bot,
      @Help(value = "A trial gives up after this many duels.", label = "N") @Default("2000")
          int maxDuels) {
    /** Checks the cap. */
    public Choices {
      new Faults().range("max-duels", maxDuels, 1, 10_000_000).throwIfAny();
    }
  }

  /** The registration. */
  public FarmScenario() {}

  @Override
  public String name() {
    return "farm";
  }

  @Override
  public String summary() {
    return "Duels against one rival until a card drops: how long it takes.";
  }

  @Override
  public PackType<DuelPack> packType() {
    return new DuelPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 500;
  }

  @Override
  public Trial prepare(DuelPack pack, Choices options, Plan plan) {
    Catalog catalog = pack.catalog();
    DuelOptions reader = new DuelOptions(catalog);
    Optional<Card> asked = options.card().map(text -> reader.card("--card: ", text));
    Rival rival =
        options
            .rival()
            .map(reader::rival)
            .orElseGet(
                () -> asked.map(card -> droppers(catalog, card)).orElse(catalog.rivals()).get(0));
    Card card = asked.orElseGet(() -> likeliest(catalog, rival));
    checkDrops(catalog, rival, card);
    DuelPlayer duels = new DuelPlayer(pack, options.bot(), options.deck(), plan);
    Metric played =
        plan.mean("duels", "Duels until " + card.name() + " drops from " + rival.label());
    Metric gaveUp =
        plan.rate("gave-up", "No drop in " + Figures.count(options.maxDuels()) + " duels");
    Metric chance = plan.share("chance", "Chance of the card in a duel");
    Metric wins = plan.mean("wins", "Duels won on the way");
    Metric starchips = plan.mean("starchips", "Starchips earned on the way");
    plan.fact("card", card.id());
    plan.fact("rival", rival.id());
    return (number, seed, out) -> {
      DuelSetup setup = DuelSetup.against(rival.id(), duels.deck(seed));
      int count = 0;
      boolean dropped = false;
      while (!dropped && count < options.maxDuels()) {
        Optional<Victory> win = duels.win(duels.play(setup, seed.fork(count++), out));
        dropped = win.isPresent() && win.get().drop().equals(OptionalInt.of(card.id()));
        out.record(wins, win.isPresent() ? 1 : 0);
        out.record(starchips, win.map(won -> won.rank().starchips()).orElse(0));
      }
      duels.keep(setup, seed.fork(count - 1), out);
      out.record(played, count);
      out.record(gaveUp, !dropped);
      out.record(chance, dropped ? 1 : 0, count);
      if (!dropped) {
        // The chance in a duel is measured all the same: a cap only shortens the sample.
        out.capped(played, wins, starchips);
      }
    };
  }

  private static Card likeliest(Catalog catalog, Rival rival) {
    return catalog.card(
        Collections.max(
                catalog.drops(rival.id(), DropTable.BCD).weights().entrySet(),
                Map.Entry.comparingByValue())
            .getKey());
  }

  private static void checkDrops(Catalog catalog, Rival rival, Card card) {
    List<Rival> droppers = droppers(catalog, card);
    if (!droppers.contains(rival)) {
      throw new BadInputException(
          ("--rival: " + rival.label() + " never drops " + card.name() + ". These do: ")
              + droppers.stream().map(Rival::label).collect(joining(", ", "", ".")));
    }
  }

  /** Never empty. */
  private static List<Rival> droppers(Catalog catalog, Card card) {
    List<Rival> droppers = Drop.of(catalog, card).stream().map(Drop::rival).distinct().toList();
    if (droppers.isEmpty()) {
      throw new BadInputException(
          "--card: no rival drops "
              + card.name()
              + ". For other ways to it, see: azar cards "
              + card.id());
    }
    return droppers;
  }
}
