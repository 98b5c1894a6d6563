package dev.azar.sim.duel.internal;

import dev.azar.data.Options;
import dev.azar.duel.DropTable;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rank;
import dev.azar.duel.Victory;
import dev.azar.kernel.Names;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a deck is built for: any win, or a win of one rank or of one drop table.
 *
 * @param metric its name in the results of {@code duel}
 */
public record DeckGoal(String metric, String label, Predicate<Rank> counts) {
  private static final String WIN = "win";

  /**
   * Reads {@code --rank}, or throws a {@link dev.azar.data.BadInputException} that lists the
   * choices.
   */
  public static DeckGoal of(Optional<String> text, DuelPack pack) {
    if (text.isEmpty()) {
      return new DeckGoal(WIN, "The player wins", rank -> true);
    }
    Map<String, DeckGoal> goals = new LinkedHashMap<>();
    for (Rank rank : pack.ranks().reverse()) {
      String key = rank.name().toLowerCase(Locale.ROOT).replace(' ', '-');
      goals.put(
          rank.name(), new DeckGoal("rank." + key, "A win of rank " + rank.name(), rank::equals));
    }
    for (DropTable table : DropTable.values()) {
      String label = "A win that drops from the " + table + " table";
      goals.putIfAbsent(
          table.name(),
          new DeckGoal("drop." + Names.of(table), label, rank -> rank.table() == table));
    }
    String name =
        goals.keySet().stream()
            .filter(each -> Names.folded(each).equals(Names.folded(text.get())))
            .findFirst()
            .orElse(text.get());
    return Options.choose("rank", name, goals);
  }

  boolean isAnyWin() {
    return metric.equals(WIN);
  }

  boolean isMet(Optional<Victory> win) {
    return win.isPresent() && counts.test(win.get().rank());
  }
}
