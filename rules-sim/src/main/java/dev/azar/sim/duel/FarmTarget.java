package dev.azar.sim.duel;

import static java.util.stream.Collectors.joining;

import dev.azar.data.BadInputException;
import dev.azar.data.duel.DuelOptions;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rival;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Names;
import dev.azar.sim.Plan;
import dev.azar.sim.duel.internal.Drop;
import dev.azar.sim.duel.internal.DuelPlayer;
import dev.azar.sim.duel.internal.Matchups;
import dev.azar.sim.text.Figures;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The card that {@code farm} waits for, and the rivals that it duels: one or more. */
record FarmTarget(Card card, List<Matchup> rivals) {
  /** A smaller gain than this could be the pilot's luck. */
  private static final double WORTH_SUGGESTING = 1.1;

  static FarmTarget of(DuelPack pack, FarmScenario.Choices options, DuelPlayer duels, Plan plan) {
    Catalog catalog = pack.catalog();
    DuelOptions reader = new DuelOptions(catalog);
    boolean wantsBest = options.rival().filter(text -> meansBest(text, catalog)).isPresent();
    Optional<List<Rival>> listed = options.rival().filter(text -> !wantsBest).map(reader::rivals);
    Card card =
        options
            .card()
            .map(text -> reader.card("--card: ", text))
            .orElseGet(() -> likeliest(catalog, listed.orElse(catalog.rivals()).get(0)));
    List<Rival> droppers = droppers(catalog, card);
    List<Rival> rivals = listed.map(some -> among(some, droppers, card, plan)).orElse(droppers);
    List<Matchup> matchups = Matchups.of(pack, rivals, options.terrain(), false, plan::pack);
    if (listed.isPresent() || matchups.size() == 1) {
      return new FarmTarget(card, matchups);
    }
    FarmPilot pilot = new FarmPilot(catalog, duels.quick(), card, options.drops());
    FarmPilot.Prospect best = pilot.quickest(matchups);
    if (!wantsBest && !best.matchup().equals(matchups.get(0))) {
      suggest(pilot.closely(matchups.get(0)), best, catalog, plan);
    }
    return new FarmTarget(card, List.of(wantsBest ? best.matchup() : matchups.get(0)));
  }

  /** A pack's own rival of that name wins. */
  private static boolean meansBest(String text, Catalog catalog) {
    return Names.folded(text).equals("best")
        && catalog.rivals().stream().noneMatch(rival -> Names.folded(rival.name()).equals("best"));
  }

  private static void suggest(
      FarmPilot.Prospect usual, FarmPilot.Prospect best, Catalog catalog, Plan plan) {
    if (best.chance() > usual.chance() * WORTH_SUGGESTING) {
      plan.warn(
          (catalog.rival(usual.matchup().rival()).label() + " is only the first that drops it.")
              + (" --rival best picks " + catalog.rival(best.matchup().rival()).label())
              + (usual.chance() > 0
                  ? ", about "
                      + Figures.fixed(best.chance() / usual.chance(), 1)
                      + " times as quick."
                  : ", which is quicker."));
    }
  }

  private static Card likeliest(Catalog catalog, Rival rival) {
    return catalog.card(
        Collections.max(
                catalog.drops(rival.id(), DropTable.BCD).weights().entrySet(),
                Map.Entry.comparingByValue())
            .getKey());
  }

  private static List<Rival> among(List<Rival> listed, List<Rival> droppers, Card card, Plan plan) {
    List<Rival> others = listed.stream().filter(rival -> !droppers.contains(rival)).toList();
    String never =
        labels(others) + (others.size() == 1 ? " never drops " : " never drop ") + card.name();
    if (others.size() == listed.size()) {
      throw new BadInputException("--rival: " + never + ". These do: " + labels(droppers) + ".");
    }
    if (!others.isEmpty()) {
      plan.warn("--rival: " + never + ", so the run is of the others.");
    }
    return listed.stream().filter(droppers::contains).toList();
  }

  private static String labels(List<Rival> rivals) {
    return rivals.stream().map(Rival::label).collect(joining(", "));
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
