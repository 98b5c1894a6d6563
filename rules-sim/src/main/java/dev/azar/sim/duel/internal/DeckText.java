package dev.azar.sim.duel.internal;

import static java.util.stream.Collectors.joining;

import dev.azar.duel.Card;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.duel.DeckQuestion;
import dev.azar.sim.duel.DeckResult;
import dev.azar.sim.internal.report.EstimateText;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The sentences and tables that the terminal and the report of {@code deck} share. */
record DeckText(DeckQuestion question, DeckResult found) {
  Optional<Estimate> goal() {
    return found.confirmed().metrics().values().stream().findFirst();
  }

  String circumstances() {
    return (Figures.count(found.duels()) + " duels, seed " + question.seed())
        + (", pack " + found.confirmed().pack().name() + ", bot " + found.confirmed().lineup());
  }

  String finding() {
    if (goal().isEmpty()) {
      return "This is the deck so far. No fresh duels have confirmed it.";
    }
    Estimate goal = goal().get();
    List<String> lines = new ArrayList<>();
    lines.add(
        (question.deck().isPresent() ? "This deck " : "The best deck found ")
            + (question.rank().isPresent() ? "earns " + question.rank().get() + " in " : "wins ")
            + (EstimateText.withMargin(goal) + " of " + Figures.count(goal.n()) + " fresh duels."));
    found
        .strongest()
        .ifPresent(
            rate ->
                lines.add(
                    "The trunk's "
                        + found.deck().size()
                        + " strongest monsters reach "
                        + EstimateText.withMargin(rate)
                        + "."));
    found
        .wish()
        .ifPresent(
            wish -> {
              lines.add(
                  ("The drop that would help most is " + wish.card().name() + ": ")
                      + (points(wish.gain().value()) + " points (" + interval(wish.gain()) + ")")
                      + (" in place of " + wish.replaces().name() + "."));
              lines.add(
                  wish.rival().label()
                      + " drops it in "
                      + Figures.percent(wish.chance(), 2)
                      + " of "
                      + wish.table()
                      + " wins.");
            });
    if (found.wish().isEmpty() && question.dropsFrom().isPresent() && !found.cards().isEmpty()) {
      lines.add("Those rivals drop no card that this deck could use and you lack.");
    }
    return String.join("\n", lines);
  }

  String worthLead() {
    return "A card's worth is the points of "
        + question.rank().map(rank -> rank + " ").orElse("")
        + "wins lost when one copy gives way to "
        + (question.trunk().isPresent() ? "the best spare." : "a useless monster.");
  }

  TextTable cards() {
    TextTable table =
        new TextTable("rrlrll")
            .row("copies", "card", "name", "worth", "95% interval", "swapped for");
    for (DeckResult.Worth row : found.cards()) {
      table.row(
          Integer.toString(row.copies()),
          Integer.toString(row.card().id()),
          row.card().name(),
          points(row.worth().value()),
          interval(row.worth()),
          row.spare().name());
    }
    return table;
  }

  TextTable fusions() {
    TextTable table =
        new TextTable("lrrrl")
            .row(
                "fusion",
                "attack",
                "in duels",
                question.rank().orElse("won") + " then",
                "for example");
    for (DeckResult.Fusion row : found.fusions()) {
      table.row(
          row.card().name(),
          Integer.toString(row.card().attack()),
          Figures.percent(row.share(), 0),
          Figures.percent(row.goal().value(), 0),
          row.example().stream().map(Card::name).collect(joining(" + ")));
    }
    return table;
  }

  private static String interval(Estimate change) {
    Interval range = DeckFindings.bounds(change);
    return points(range.low()) + " to " + points(range.high());
  }

  private static String points(double change) {
    return (change >= 0.0005 ? "+" : "") + Figures.fixed(100 * change, 1);
  }
}
