package dev.azar.sim.duel;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.duel.ConsoleSeed;
import dev.azar.data.duel.DeckFile;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.Deal;
import dev.azar.duel.Decks;
import dev.azar.duel.Opponent;
import dev.azar.duel.Rival;
import dev.azar.sim.cli.Format;
import dev.azar.sim.cli.PackOptions;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.text.JsonText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code azar deal}: both decks as the console deals them. */
@Command(
    name = "deal",
    description = "Deals a duel as the console does, from its generator's state.",
    footer = "%nExample: azar deal --rival 8 --deck my-deck.txt --console-seed 0xC0C4410B")
public final class DealCommand implements Subcommand {
  @Option(
      names = "--rival",
      required = true,
      paramLabel = "LIST",
      description = "The rival, or several for a deal each.")
  private String rival = "";

  @Option(
      names = "--deck",
      required = true,
      paramLabel = "FILE",
      description = "The player's deck list, in its order before the shuffle.")
  private String deck = "";

  @Option(
      names = "--console-seed",
      required = true,
      paramLabel = "N",
      description = "The 32-bit state, in decimal or as 0x....")
  private String seed = "";

  @Option(names = "--format", paramLabel = "table|json|csv", description = "Default: table.")
  private Format format = Format.TABLE;

  @Mixin private PackOptions pack = new PackOptions();

  /** The registration. */
  public DealCommand() {}

  @Override
  public int run(Terminal terminal) {
    long state = state();
    Catalog catalog = Packs.load(new DuelPackType(), pack.choice()).content().catalog();
    List<Rival> rivals = new DuelOptions(catalog).rivals(rival);
    List<Integer> cards = DeckFile.read(InputFile.named(deck), catalog);
    Map<String, Object> json = new LinkedHashMap<>();
    TitledTables listing = new TitledTables();
    for (Rival each : rivals) {
      Deal deal = new Decks(catalog).dealAsConsole(cards, new Opponent.Computer(each.id()), state);
      json.put(
          each.label(),
          ImmutableMap.of("player", deal.player().toList(), "rival", deal.rival().toList()));
      list(deal, rivals.size() == 1 ? "" : each.label(), catalog, listing);
    }
    terminal.println(
        format == Format.JSON
            ? JsonText.of(rivals.size() == 1 ? json.values().iterator().next() : json)
            : listing.in(format));
    return DONE;
  }

  private long state() {
    try {
      return ConsoleSeed.parse(seed).state();
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--console-seed: " + e.getMessage(), e);
    }
  }

  private static void list(Deal deal, String title, Catalog catalog, TitledTables listing) {
    TitledTables.Section section =
        listing.section("deal", title, "draw", "player", "player's card", "rival", "rival's card");
    for (int place = 0; place < deal.player().size(); place++) {
      Card own = catalog.card(deal.player().get(place));
      Card other = catalog.card(deal.rival().get(place));
      section.add(place + 1, own.id(), own.name(), other.id(), other.name());
    }
  }
}
