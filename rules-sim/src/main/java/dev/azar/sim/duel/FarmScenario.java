package dev.azar.sim.duel;

import dev.azar.data.Help;
import dev.azar.data.InputFile;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackType;
import dev.azar.duel.Card;
import dev.azar.duel.CardTable;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Victory;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Default;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import dev.azar.sim.Cycle;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.duel.internal.DuelPlayer;
import dev.azar.sim.duel.internal.Matchups;
import dev.azar.sim.duel.internal.RivalGroup;
import dev.azar.sim.text.Figures;
import java.util.Optional;
import java.util.OptionalInt;

/** {@code farm}: each trial duels one rival with one deck until a card drops. */
public final class FarmScenario implements Scenario<DuelPack, FarmScenario.Choices> {
  private static final Rng.Label MORE_DROPS = Rng.label("farm.more-drops");

  /** The options. */
  public record Choices(
      @Help(value = "The card to win. Default: the rival's likeliest BCD drop.", label = "ID|NAME")
          Optional<String> card,
      @Help(
              value =
                  "The rival, a list to compare, or best for the quickest with this deck. Default: the first that drops the card.",
              label = "LIST|best")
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
          int maxDuels,
      @Help(value = "The cards that a win gives, as in some mods.", label = "N") @Default("1")
          int drops,
      @Help(value = Matchups.HELP, label = Matchups.LABEL) @Default("none") String terrain) {
    /** Checks the counts. */
    public Choices {
      new Faults()
          .range("max-duels", maxDuels, 1, 10_000_000)
          .range("drops", drops, 1, 1_000)
          .throwIfAny();
    }

    /** One card for each win, on no terrain. */
    public Choices(
        Optional<String> card,
        Optional<String> rival,
        Optional<InputFile> deck,
        String bot,
        int maxDuels) {
      this(card, rival, deck, bot, maxDuels, 1, "none");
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
    DuelPlayer duels = new DuelPlayer(pack, options.bot(), options.deck(), plan);
    FarmTarget target = FarmTarget.of(pack, options, duels, plan);
    Card card = target.card();
    Matchup first = target.rivals().get(0);
    // One rival has no group and no cycle, as the checkpoints of release 0.1.0 expect.
    Optional<Cycle<RivalGroup>> several =
        target.rivals().size() == 1
            ? Optional.empty()
            : Optional.of(plan.cycle(RivalGroup.of(target.rivals(), catalog, plan)));
    String from = several.isEmpty() ? " from " + catalog.rival(first.rival()).label() : "";
    Metric played = plan.mean("duels", "Duels until " + card.name() + " drops" + from);
    Metric gaveUp =
        plan.rate("gave-up", "No drop in " + Figures.count(options.maxDuels()) + " duels");
    Metric chance = plan.share("chance", "Chance of the card in a duel");
    Metric wins = plan.mean("wins", "Duels won on the way");
    Metric starchips = plan.mean("starchips", "Starchips earned on the way");
    plan.fact("card", card.id());
    if (several.isEmpty()) {
      plan.fact("rival", first.rival());
    }
    return (number, seed, out) -> {
      Optional<RivalGroup> grouped = several.map(cycle -> cycle.at(number));
      grouped.ifPresent(each -> out.in(each.group()));
      Matchup rival = grouped.map(RivalGroup::matchup).orElse(first);
      DuelSetup setup = rival.with(duels.deck(seed));
      int count = 0;
      boolean dropped = false;
      while (!dropped && count < options.maxDuels()) {
        Optional<Victory> win = duels.win(duels.play(setup, seed.fork(count++), out));
        dropped =
            win.isPresent()
                && (win.get().drop().equals(OptionalInt.of(card.id()))
                    || isAmong(
                        card,
                        options.drops() - 1,
                        catalog.drops(rival.rival(), win.get().rank().table()),
                        seed.fork(MORE_DROPS).fork(count)));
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

  /** A win's further cards come from the same table as its first. */
  private static boolean isAmong(Card card, int further, CardTable table, Rng rng) {
    Draws draws = rng.draws();
    for (int i = 0; i < further; i++) {
      if (table.draw(draws) == card.id()) {
        return true;
      }
    }
    return false;
  }
}
