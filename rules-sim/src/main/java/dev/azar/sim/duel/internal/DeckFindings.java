package dev.azar.sim.duel.internal;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Names;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.duel.DeckQuestion;
import dev.azar.sim.duel.DeckResult;
import dev.azar.sim.internal.report.Charts;
import dev.azar.sim.internal.report.Findings;
import dev.azar.sim.internal.report.HtmlReport;
import dev.azar.sim.internal.report.ResultData;
import dev.azar.sim.internal.report.ResultTable;
import dev.azar.sim.text.Figures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the result of {@code deck} in each format. */
record DeckFindings(DeckQuestion question, DeckResult found, Catalog catalog, String command)
    implements Findings {
  @Override
  public String table() {
    DeckText text = text();
    List<String> parts = Lists.newArrayList("deck: " + text.circumstances(), text.finding());
    if (found.cards().isEmpty()) {
      parts.add(deckList().strip());
    } else {
      parts.add(text.worthLead() + "\n" + text.cards());
    }
    if (!found.fusions().isEmpty()) {
      parts.add(text.fusions().toString());
    }
    if (found.confirmed().groups().size() > 1) {
      parts.add(ResultTable.groups(found.confirmed()).toString());
    }
    return String.join("\n\n", parts);
  }

  @Override
  public Map<String, Object> json() {
    Map<String, Object> root = ResultData.heading(found.confirmed());
    root.keySet().removeAll(List.of("scenario", "trials"));
    root.put("bots", found.confirmed().lineup().bots());
    root.put("duels", found.duels());
    root.put("deck", found.deck());
    text().goal().ifPresent(goal -> root.put("goal", goal.metric().name()));
    root.put("confirmed", ResultData.body(found.confirmed()));
    found.strongest().ifPresent(rate -> root.put("strongest", range(rate)));
    root.put(
        "cards",
        Lists.transform(
            found.cards(),
            row ->
                ImmutableMap.of(
                    "card",
                    row.card().id(),
                    "name",
                    row.card().name(),
                    "copies",
                    row.copies(),
                    "spare",
                    row.spare().id(),
                    "worth",
                    range(row.worth()))));
    root.put(
        "fusions",
        Lists.transform(
            found.fusions(),
            row ->
                ImmutableMap.of(
                    "card",
                    row.card().id(),
                    "name",
                    row.card().name(),
                    "example",
                    Lists.transform(row.example(), Card::id),
                    "share",
                    row.share(),
                    "goal",
                    range(row.goal()))));
    found
        .wish()
        .ifPresent(
            wish ->
                root.put(
                    "drop",
                    ImmutableMap.of(
                        "card",
                        wish.card().id(),
                        "name",
                        wish.card().name(),
                        "replaces",
                        wish.replaces().id(),
                        "rival",
                        wish.rival().id(),
                        "table",
                        Names.of(wish.table()),
                        "chance",
                        wish.chance(),
                        "gain",
                        range(wish.gain()))));
    return root;
  }

  /** The columns are named so that the file is also a deck list. */
  @Override
  public List<List<String>> csv() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("card", "name", "copies", "spare", "worth", "low", "high"));
    for (DeckResult.Worth row : found.cards()) {
      Interval range = bounds(row.worth());
      rows.add(
          List.of(
              Integer.toString(row.card().id()),
              row.card().name(),
              Integer.toString(row.copies()),
              Integer.toString(row.spare().id()),
              Figures.plain(row.worth().value()),
              Figures.plain(range.low()),
              Figures.plain(range.high())));
    }
    if (found.cards().isEmpty()) {
      ImmutableMultiset.copyOf(found.deck())
          .forEachEntry(
              (card, copies) ->
                  rows.add(
                      List.of(
                          card.toString(),
                          catalog.card(card).name(),
                          Integer.toString(copies),
                          "",
                          "",
                          "",
                          "")));
    }
    return rows;
  }

  @Override
  public HtmlReport page() {
    DeckText text = text();
    HtmlReport page = new HtmlReport("deck", text.circumstances(), command).finding(text.finding());
    if (!found.cards().isEmpty()) {
      Map<String, Estimate> worth = new LinkedHashMap<>();
      found.cards().forEach(row -> worth.put(row.card().name(), row.worth()));
      page.section("What each card is worth")
          .paragraph(text.worthLead())
          .chart(Charts.changesInARate("Worth of one copy", worth))
          .table(text.cards());
    }
    if (!found.fusions().isEmpty()) {
      page.section("The fusions that it lives on").table(text.fusions());
    }
    if (found.confirmed().groups().size() > 1) {
      page.section("By rival");
      text.goal()
          .flatMap(
              goal -> Charts.groups(goal.metric().name(), ImmutableMap.of("", found.confirmed())))
          .ifPresent(page::chart);
      page.tableOrFolded("The figures", ResultTable.groups(found.confirmed()));
    }
    return page.inputs(found.confirmed())
        .input("Rivals", question.rivals())
        .input("Terrain", question.terrain())
        .input("Deck", deckList().strip().replace("\n", ", "));
  }

  /** The deck as the deck reader takes it. Each name follows its number, so none is ambiguous. */
  String deckList() {
    StringBuilder list = new StringBuilder();
    ImmutableMultiset.copyOf(found.deck())
        .forEachEntry(
            (card, copies) ->
                list.append(copies + "x #" + card + " " + catalog.card(card).name() + "\n"));
    return list.toString();
  }

  /** Says why the duels could not tell the cards apart, if they could not. */
  Optional<String> doubt() {
    if (found.cards().stream()
        .map(row -> bounds(row.worth()))
        .anyMatch(range -> range.low() > 0 || range.high() < 0)) {
      return Optional.empty();
    }
    double rate = text().goal().map(Estimate::value).orElse(0.0);
    return Optional.of(
        "these duels cannot tell any card's worth from 0. "
            + (rate < 0.01 || rate > 0.99
                ? "The deck "
                    + (rate < 0.01 ? "almost never" : "almost always")
                    + " meets the goal, so try another --rival, --rank or --bot."
                : "Raise --budget: four times the duels halve the intervals."));
  }

  /** A share of duels, or a change in one, lies between -1 and 1 however few the duels. */
  static Interval bounds(Estimate estimate) {
    return new Interval(
        Math.max(-1, estimate.possible().low()), Math.min(1, estimate.possible().high()));
  }

  private static Map<String, Object> range(Estimate estimate) {
    Interval range = bounds(estimate);
    return ImmutableMap.of(
        "value", estimate.value(), "low", range.low(), "high", range.high(), "n", estimate.n());
  }

  private DeckText text() {
    return new DeckText(question, found);
  }
}
