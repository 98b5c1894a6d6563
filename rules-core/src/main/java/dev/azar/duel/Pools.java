package dev.azar.duel;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.azar.kernel.Faults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The weighted tables of a pack: each rival's four, and the starter tables. */
final class Pools {
  private final DuelLimits limits;
  private final CardFacts facts;
  private final @Nullable CardTable[] decks = new CardTable[Rival.LAST_ID + 1];
  private final SortedMap<Integer, ImmutableList<CardTable>> drops = new TreeMap<>();
  private final List<CardTable> starters = new ArrayList<>();

  Pools(DuelPack pack, CardFacts facts, NameIndex<Rival> rivals, Faults faults) {
    this.limits = pack.limits();
    this.facts = facts;
    addRivals(pack, rivals, faults);
    addStarters(pack, faults);
  }

  /** Empty for a rival that copies the player's deck. */
  Optional<CardTable> deck(int rival) {
    return Optional.ofNullable(decks[rival]);
  }

  CardTable drops(int rival, DropTable table) {
    return requireNonNull(drops.get(rival)).get(table.ordinal());
  }

  CardTable starter(int index) {
    return starters.get(index);
  }

  /** The most of this card that a player's deck may hold. */
  int playerCap(int card) {
    return facts.is(card, Card.Mark.PIECE) ? 1 : limits.copies();
  }

  private void addRivals(DuelPack pack, NameIndex<Rival> rivals, Faults faults) {
    SortedMap<Integer, SortedMap<Integer, PoolRow>> rows = new TreeMap<>();
    SortedMap<Integer, String> firstPaths = new TreeMap<>();
    UniqueKeys<List<Integer>> listed = new UniqueKeys<>();
    for (int i = 0; i < pack.pools().size(); i++) {
      PoolRow row = pack.pools().get(i);
      String path = "pools[" + i + "]";
      faults.check(
          rivals.find(row.rival()).isPresent(),
          path + ".rival",
          "there is no rival number %s.",
          row.rival());
      firstPaths.putIfAbsent(row.rival(), path);
      int card = keyOf(row.card(), i, path, faults);
      rows.computeIfAbsent(row.rival(), rival -> new TreeMap<>()).put(card, row);
      listed.claim(
          List.of(row.rival(), card),
          path,
          faults,
          "rival %s has two rows for %s",
          row.rival(),
          row.card());
    }
    for (int i = 0; i < pack.rivals().size(); i++) {
      Rival rival = pack.rivals().get(i);
      addRival(
          rival,
          rows.getOrDefault(rival.id(), ImmutableSortedMap.of()),
          firstPaths.getOrDefault(rival.id(), "rivals[" + i + "]"),
          faults);
    }
  }

  private void addRival(Rival rival, SortedMap<Integer, PoolRow> rows, String path, Faults faults) {
    String owner = " table of rival " + rival.id();
    drops.put(
        rival.id(),
        Stream.of(DropTable.values())
            .map(
                table ->
                    table(
                        Maps.transformValues(rows, row -> row.weight(table)),
                        "the " + table + owner,
                        path,
                        faults))
            .collect(toImmutableList()));
    if (!rival.copiesDeck()) {
      CardTable deck =
          table(Maps.transformValues(rows, PoolRow::deck), "the deck" + owner, path, faults);
      int fewest = (limits.deck() + limits.copies() - 1) / limits.copies();
      faults.check(
          deck.weights().size() >= fewest,
          path,
          "the deck%s has %s cards, but a deck of %s with at most %s of each needs %s. Add more.",
          owner,
          deck.weights().size(),
          limits.deck(),
          limits.copies(),
          fewest);
      decks[rival.id()] = deck;
    }
  }

  private void addStarters(DuelPack pack, Faults faults) {
    List<Integer> draws = pack.starterDraws();
    long drawn = draws.stream().mapToLong(Integer::longValue).sum();
    faults
        .check(
            drawn == limits.deck(),
            "starterDraws",
            "they sum to %s, but a deck has %s cards.",
            drawn,
            limits.deck())
        .check(
            draws.stream().allMatch(count -> count >= 0), "starterDraws", "none may be negative.");
    SortedMap<Integer, SortedMap<Integer, Integer>> weights = new TreeMap<>();
    SortedMap<Integer, String> firstPaths = new TreeMap<>();
    UniqueKeys<List<Integer>> listed = new UniqueKeys<>();
    for (int i = 0; i < pack.starters().size(); i++) {
      StarterRow row = pack.starters().get(i);
      String path = "starters[" + i + "]";
      faults.range(path + ".table", row.table(), 1, draws.size());
      firstPaths.putIfAbsent(row.table(), path);
      int card = keyOf(row.card(), i, path, faults);
      weights.computeIfAbsent(row.table(), table -> new TreeMap<>()).put(card, row.weight());
      listed.claim(
          List.of(row.table(), card),
          path,
          faults,
          "starter table %s has two rows for %s",
          row.table(),
          row.card());
    }
    for (int number = 1; number <= draws.size(); number++) {
      String path = firstPaths.getOrDefault(number, "starterDraws");
      CardTable table =
          table(
              weights.getOrDefault(number, ImmutableSortedMap.of()),
              "starter table " + number,
              path,
              faults);
      faults.check(
          surelyLeft(table, draws) >= draws.get(number - 1),
          path,
          "starter table %s may run out before it has given %s cards. Add more cards to it.",
          number,
          draws.get(number - 1));
      starters.add(table);
    }
  }

  /** How many cards a table can still give, if the earlier tables took all they could of them. */
  private long surelyLeft(CardTable table, List<Integer> draws) {
    Set<Integer> own = table.weights().keySet();
    long left = capacity(own);
    for (int i = 0; i < starters.size(); i++) {
      left -=
          Math.min(
              draws.get(i), capacity(Sets.intersection(own, starters.get(i).weights().keySet())));
    }
    return left;
  }

  /** A card that was not found gets a key below 0, so that its weight still counts. */
  private int keyOf(String card, int row, String path, Faults faults) {
    int number = facts.resolve(card, path + ".card", faults);
    return number == 0 ? -row - 1 : number;
  }

  private long capacity(Set<Integer> cards) {
    return cards.stream().mapToLong(card -> playerCap(Math.max(card, 0))).sum();
  }

  private CardTable table(
      SortedMap<Integer, Integer> weights, String name, String path, Faults faults) {
    return CardTable.checked(
        new TreeMap<>(Maps.filterValues(weights, weight -> weight > 0)),
        limits.tableTotal(),
        name,
        path,
        faults);
  }
}
