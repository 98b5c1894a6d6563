package dev.azar.sim.duel;

import dev.azar.data.BadInputException;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.Combos;
import dev.azar.duel.DuelPack;
import dev.azar.sim.cli.Format;
import dev.azar.sim.cli.PackOptions;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code azar cards}: every card, all about one, or the best chains of a hand. */
@Command(
    name = "cards",
    description = "Lists the duel's cards, one card's fusions and drops, or a hand's best chains.",
    footer = "%nExample: azar cards 12 40 77")
public final class CardsCommand implements Subcommand {
  @Parameters(
      paramLabel = "NAME|ID",
      arity = "0..*",
      description = "No card, one card, or the cards of a hand.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--terrain",
      paramLabel = "ID|NAME",
      description = "The terrain for a hand's chains. Default: none.")
  private String terrain = "none";

  @Option(names = "--format", paramLabel = "table|json|csv", description = "Default: table.")
  private Format format = Format.TABLE;

  @Mixin private PackOptions pack = new PackOptions();

  /** The registration. */
  public CardsCommand() {}

  @Override
  public int run(Terminal terminal) {
    DuelPack content = Packs.load(new DuelPackType(), pack.choice()).content();
    DuelOptions reader = new DuelOptions(content.catalog());
    int ground = reader.terrain(terrain);
    List<Card> cards = cards(content.catalog(), reader);
    CardReport report = new CardReport(content);
    TitledTables listing =
        switch (cards.size()) {
          case 0 -> report.ofAll();
          case 1 -> report.ofCard(cards.get(0));
          default -> report.ofHand(cards, ground);
        };
    String text = listing.in(format);
    terminal.println(
        text.isEmpty() && format == Format.TABLE ? "These cards make no monster." : text);
    return DONE;
  }

  /** Words that together are a card's name are that card, so one name needs no quotes. */
  private List<Card> cards(Catalog catalog, DuelOptions reader) {
    String whole = String.join(" ", names);
    if (catalog.findCard(whole).isPresent() || isMisspeltName(catalog)) {
      return List.of(reader.card("", whole));
    }
    if (names.size() > Combos.WIDEST) {
      throw new BadInputException(
          "a hand has at most " + Combos.WIDEST + " cards, but this has " + names.size() + ".");
    }
    return names.stream().map(name -> reader.card("", name)).toList();
  }

  /** Single words of which none is a card or a number are no hand. */
  private boolean isMisspeltName(Catalog catalog) {
    return !names.isEmpty()
        && names.stream()
            .allMatch(word -> word.matches("[^ 0-9]+") && catalog.findCard(word).isEmpty());
  }
}
