package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * A pack compiled for look-up. It is immutable and safe to share.
 *
 * <pre>{@code
 * Catalog catalog = pack.catalog();
 * Optional<Card> fused = catalog.fusion(catalog.card("baby dragon").id(), 461);
 * }</pre>
 *
 * <p>Names match whatever their case, accents and punctuation. A method that takes a card, a rival
 * or a terrain that the pack lacks throws {@link IllegalArgumentException} with the nearest name.
 */
public final class Catalog {
  final DuelLimits limits;
  final boolean consoleRules;
  final CardFacts facts;
  final CombatStats stats;
  final Recipes recipes;
  final Pools pools;
  final ScoreTable scores;
  final ImmutableList<Integer> starterDraws;
  final ImmutableIntArray pieces;
  final int largestBurn;
  final ImmutableList<ImmutableList<String>> starCycles;

  private final ImmutableList<Card> cards;
  private final ImmutableList<Rival> rivals;
  private final NameIndex<Rival> rivalDirectory = new NameIndex<>("rival");
  private final Map<Integer, Card> byPassword = new TreeMap<>();
  private final int[] homeCards = new int[Rival.LAST_ID + 1];

  Catalog(DuelPack pack) {
    Faults faults = new Faults();
    limits = pack.limits();
    consoleRules = pack.consoleRules();
    starterDraws = pack.starterDraws();
    starCycles = pack.stars();
    cards = ImmutableList.sortedCopyOf(Comparator.comparingInt(Card::id), pack.cards());
    rivals = ImmutableList.sortedCopyOf(Comparator.comparingInt(Rival::id), pack.rivals());
    facts = new CardFacts(pack, faults);
    pieces =
        ImmutableIntArray.copyOf(
            cards.stream()
                .filter(card -> card.marks().contains(Card.Mark.PIECE))
                .mapToInt(Card::id));
    largestBurn =
        cards.stream()
            .mapToInt(
                card -> facts.effect(card.id()) instanceof CardEffect.Burn burn ? burn.amount() : 0)
            .max()
            .orElse(0);
    stats = new CombatStats(facts, limits);
    recipes = new Recipes(pack, facts, faults);
    addPasswords(pack.cards(), faults);
    addRivals(pack.rivals(), faults);
    pools = new Pools(pack, facts, rivalDirectory, faults);
    scores = new ScoreTable(pack, faults);
    faults.throwIfAny();
  }

  /** The sizes and caps of a duel. */
  public DuelLimits limits() {
    return limits;
  }

  /** Every card, by number. */
  public ImmutableList<Card> cards() {
    return cards;
  }

  /** The card with this number. */
  public Card card(int id) {
    return facts.cards.get(id);
  }

  /** The card with this number or name. */
  public Card card(String numberOrName) {
    return facts.cards.get(numberOrName);
  }

  /** The card with this number, if there is one. */
  public Optional<Card> findCard(int id) {
    return facts.cards.find(id);
  }

  /** The card with this number or name, if there is one. */
  public Optional<Card> findCard(String numberOrName) {
    return facts.cards.find(numberOrName);
  }

  /** The card with this password, with or without its leading zeros, if there is one. */
  public Optional<Card> findByPassword(String password) {
    return Optional.ofNullable(Ints.tryParse(password.strip())).map(byPassword::get);
  }

  /** Every rival, by number. */
  public ImmutableList<Rival> rivals() {
    return rivals;
  }

  /** The rival with this number. */
  public Rival rival(int id) {
    return rivalDirectory.get(id);
  }

  /** The rival with this number, name or alias. */
  public Rival rival(String numberOrName) {
    return rivalDirectory.get(numberOrName);
  }

  /** The rival with this number, if there is one. */
  public Optional<Rival> findRival(int id) {
    return rivalDirectory.find(id);
  }

  /** The rival with this number, name or alias, if there is one. */
  public Optional<Rival> findRival(String numberOrName) {
    return rivalDirectory.find(numberOrName);
  }

  /** The number of the terrain with this number, name or alias; {@code none} is 0. */
  public int terrain(String numberOrName) {
    String folded = Names.folded(numberOrName);
    if (folded.equals("none") || folded.equals("0")) {
      return Terrain.NONE;
    }
    // A pack's own names come first, so the others never change what a name meant.
    Optional<Terrain> own = facts.terrains.find(numberOrName);
    if (own.isEmpty() && folded.equals("normal")) {
      return Terrain.NONE;
    }
    return own.or(() -> TerrainNames.usual(folded).flatMap(facts.terrains::find))
        .orElseGet(() -> facts.terrains.get(numberOrName))
        .id();
  }

  /** The name of the terrain with this number; 0 is {@code none}. */
  public String terrainName(int terrain) {
    return terrain == Terrain.NONE ? "none" : facts.terrains.get(terrain).name();
  }

  /** What two cards fuse into, in either order, if they do. */
  public Optional<Card> fusion(int one, int other) {
    return findCard(recipes.join(card(one).id(), card(other).id()));
  }

  /** Whether the first card is an equip that fits the second. */
  public boolean fits(int equip, int monster) {
    return recipes.fits(card(equip).id(), card(monster).id());
  }

  /** The table that a rival's deck is drawn from; empty if it copies the player's. */
  public Optional<CardTable> deckTable(int rival) {
    return pools.deck(rival(rival).id());
  }

  /** One of a rival's drop tables. */
  public CardTable drops(int rival, DropTable table) {
    return pools.drops(rival(rival).id(), table);
  }

  /** The score of a win with this ending and these counts. */
  public int score(Ending ending, ToIntFunction<Counter> counts) {
    return scores.score(ending, counts);
  }

  /** The rank that a score earns. */
  public Rank rank(int score) {
    return scores.rank(score);
  }

  /** Draws any monster, or any other card; the pack must have one. */
  int anyCard(boolean monster, Draws draws) {
    int card = draws.pick(cards).id();
    while (facts.isMonster(card) != monster) {
      card = draws.pick(cards).id();
    }
    return card;
  }

  /** The terrain card that a rival restores, or 0. */
  int homeCard(Rival rival) {
    return homeCards[rival.id()];
  }

  private void addPasswords(List<Card> rows, Faults faults) {
    UniqueKeys<Integer> passwords = new UniqueKeys<>();
    for (int i = 0; i < rows.size(); i++) {
      Card card = rows.get(i);
      if (card.password().isPresent()) {
        int password = Integer.parseInt(card.password().get());
        byPassword.put(password, card);
        passwords.claim(
            password,
            "cards[" + i + "].password",
            faults,
            "two cards have the password %s",
            password);
      }
    }
  }

  private void addRivals(List<Rival> rows, Faults faults) {
    faults.check(!rows.isEmpty(), "rivals", "a pack needs at least one rival.");
    for (int i = 0; i < rows.size(); i++) {
      Rival rival = rows.get(i);
      String path = "rivals[" + i + "]";
      rivalDirectory.add(rival.id(), List.of(rival.name()), rival, path, faults);
      int home =
          rival.homeCard().map(text -> facts.resolve(text, path + ".homeCard", faults)).orElse(0);
      faults.check(
          home == 0 || facts.effect(home) instanceof CardEffect.ChangeTerrain,
          path + ".homeCard",
          "must be a card that changes the terrain.");
      homeCards[rival.id()] = home;
      rivalDirectory.addAliases(rival.aliases(), rival, path + ".aliases", faults);
    }
  }
}
