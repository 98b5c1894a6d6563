package dev.azar.story;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.azar.duel.Card;
import dev.azar.duel.CardTable;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.DropTable;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Duelist;
import dev.azar.duel.Rank;
import dev.azar.duel.Terrain;
import dev.azar.duel.Victory;
import dev.azar.duel.internal.CardJoins;
import dev.azar.duel.internal.DeckBuilder;
import dev.azar.duel.internal.DeckModel;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * Answers the expert story bot's questions about the duels ahead: which deck to take, how long they
 * would take, what to buy and whom to farm. It knows only the pack and the player's own cards, and
 * the duels that it imagines have seeds of their own.
 */
final class StoryCoach {
  private static final Rng SEEDS = Rng.ofText("story.coach");
  private static final int REACH = 6;
  private static final int HANDS = 200;
  private static final int SWAPS = 6;

  /** A rival's difficulty is judged after so many imagined wins, or so many duels. */
  private static final int ENOUGH_WINS = 6;

  private static final int MOST_TRIES = 120;

  private static final int RIVALS_TO_TRY = 8;
  private static final int RIVALS_TO_TRY_FOR_TEC = 3;
  private static final int DUELS_TO_TRY = 16;

  /** A new card must beat this share of the deck, since a smaller gain is soon overtaken. */
  private static final int WEAK_PERCENT = 20;

  /** It saves up for a card that costs up to so many starchips more than it has. */
  private static final int PATIENCE_IN_STARCHIPS = 400;

  /** Added to every price, so that a trifle is not the best buy merely for being cheap. */
  private static final int BOTHER = 150;

  private static final int WORTH_BUYING = DeckModel.WHOLE / 40;

  /** Whom to challenge in Free Duel, and whether to play for a TEC rank. */
  record Farm(int rival, boolean tec) {}

  /** Some cards, and the duels that they are meant for. */
  private record Outlook(ImmutableList<Integer> cards, ImmutableList<Matchup> ahead) {}

  private record FarmQuestion(Outlook outlook, ImmutableList<Integer> open) {}

  private final Catalog catalog;
  private final Decks decks;
  private final DuelGame game;
  private final Duelist forWins;
  private final Duelist forTec;
  private final Memo<ImmutableList<Matchup>, DeckModel> models;
  private final Memo<Outlook, ImmutableList<Integer>> bestDecks = new Memo<>(this::build);
  private final Memo<Outlook, Integer> lengths = new Memo<>(this::length);
  private final Memo<Outlook, IntUnaryOperator> gains = new Memo<>(this::gains);
  private final Memo<FarmQuestion, Farm> farms = new Memo<>(this::choose);

  StoryCoach(DuelPack pack, DuelGame game, Duelist forWins, Duelist forTec) {
    this.catalog = pack.catalog();
    this.decks = new Decks(catalog);
    this.game = game;
    this.forWins = forWins;
    this.forTec = forTec;
    // The tables are built at the first question, since most users of the story never ask one.
    Memo<Boolean, CardJoins> joins = new Memo<>(once -> new CardJoins(pack));
    this.models = new Memo<>(ahead -> new DeckModel(joins.get(true), ahead, REACH, HANDS));
  }

  /** The deck to take. It depends on what is owned, and not on what is in the deck now. */
  ImmutableList<Integer> deck(CardCollection cards, ImmutableList<Matchup> ahead) {
    Multiset<Integer> owned = TreeMultiset.create(cards.deck());
    cards
        .trunk()
        .forEach(
            (card, copies) ->
                owned.add(card, Math.min(copies, decks.mostCopies(card) - owned.count(card))));
    return bestDecks.get(new Outlook(ImmutableList.copyOf(owned), ahead));
  }

  /** How many duels the deck would need to win all those ahead, with its retries. */
  int duelsToWin(CardCollection cards, ImmutableList<Matchup> ahead) {
    return lengths.get(new Outlook(cards.deck(), ahead));
  }

  /** The card that gives most for its price, if the starchips are there for it. */
  Optional<Card> purchase(CardCollection cards, ImmutableList<Matchup> ahead) {
    IntUnaryOperator gain = gains.get(new Outlook(cards.deck(), ahead));
    return catalog.cards().stream()
        .filter(card -> card.password().isPresent() && !cards.bought().contains(card.id()))
        .filter(card -> card.cost() - PATIENCE_IN_STARCHIPS <= cards.starchips())
        .filter(card -> gain.applyAsInt(card.id()) >= WORTH_BUYING)
        .max(
            Comparator.comparingLong(
                card -> 1_000L * gain.applyAsInt(card.id()) / ((long) card.cost() + BOTHER)))
        .filter(card -> card.cost() <= cards.starchips());
  }

  /** There must be an open rival. */
  Farm farm(CardCollection cards, ImmutableList<Matchup> ahead, ImmutableList<Integer> open) {
    return farms.get(new FarmQuestion(new Outlook(cards.deck(), ahead), open));
  }

  private ImmutableList<Integer> build(Outlook outlook) {
    DeckBuilder builder = new DeckBuilder(models.get(outlook.ahead()));
    List<Integer> first = builder.distilled(outlook.cards(), SEEDS);
    return ImmutableList.sortedCopyOf(
        builder.improved(first, outlook.cards(), card -> 0, SWAPS, SEEDS));
  }

  private int length(Outlook outlook) {
    int duels = 0;
    for (Matchup rival : outlook.ahead()) {
      int wins = 0;
      int tries = 0;
      while (wins < ENOUGH_WINS && tries < MOST_TRIES) {
        wins += imagine(rival, outlook.cards(), forWins, tries++).isPresent() ? 1 : 0;
      }
      duels += wins == 0 ? 2 * tries : tries / wins;
    }
    return duels;
  }

  /** What one more copy of each card would add. A large gain counts for more than its size. */
  private IntUnaryOperator gains(Outlook outlook) {
    List<Integer> deck = outlook.cards();
    DeckModel.Values values =
        models.get(outlook.ahead()).values(deck, Lists.transform(catalog.cards(), Card::id), SEEDS);
    int weak =
        deck.stream().mapToInt(values::kept).sorted().toArray()[deck.size() * WEAK_PERCENT / 100];
    Multiset<Integer> held = ImmutableMultiset.copyOf(deck);
    return card -> {
      int gain =
          held.count(card) < decks.mostCopies(card) ? Math.max(0, values.added(card) - weak) : 0;
      return gain + gain * gain / (DeckModel.WHOLE / 20);
    };
  }

  /** It tries the rivals with the best tables, and takes the one whose imagined duels pay most. */
  private Farm choose(FarmQuestion question) {
    IntUnaryOperator gain = gains.get(question.outlook());
    List<Farm> options = new ArrayList<>();
    richest(question.open(), DropTable.POW, gain)
        .limit(RIVALS_TO_TRY)
        .forEach(rival -> options.add(new Farm(rival, false)));
    richest(question.open(), DropTable.TEC, gain)
        .limit(RIVALS_TO_TRY_FOR_TEC)
        .forEach(rival -> options.add(new Farm(rival, true)));
    // A weak deck may beat none of those, and the first rival at least pays starchips.
    Farm best = new Farm(question.open().get(0), false);
    long most = 0;
    for (Farm farm : options) {
      long pay = 0;
      for (int duel = 0; duel < DUELS_TO_TRY; duel++) {
        pay +=
            imagine(
                    new Matchup(farm.rival(), Terrain.NONE, false),
                    question.outlook().cards(),
                    farm.tec() ? forTec : forWins,
                    duel)
                .map(rank -> promise(farm.rival(), rank.table(), gain) + rank.starchips())
                .orElse(0L);
      }
      if (pay > most) {
        most = pay;
        best = farm;
      }
    }
    return best;
  }

  private Stream<Integer> richest(List<Integer> open, DropTable table, IntUnaryOperator gain) {
    return open.stream()
        .map(rival -> Map.entry(rival, -promise(rival, table, gain)))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /** The mean gain from one drop. A starchip buys about one unit of it. */
  private long promise(int rival, DropTable table, IntUnaryOperator gain) {
    CardTable drops = catalog.drops(rival, table);
    long sum = 0;
    for (Map.Entry<Integer, Integer> drop : drops.weights().entrySet()) {
      sum += (long) drop.getValue() * gain.applyAsInt(drop.getKey());
    }
    return sum / drops.total();
  }

  private Optional<Rank> imagine(Matchup rival, List<Integer> deck, Duelist player, int number) {
    Duel start =
        game.start(rival.with(deck), SEEDS.fork(deck.hashCode() & Integer.MAX_VALUE).fork(number));
    return game.rules()
        .victory(Duelist.playOut(game.rules(), start, player, game.rival()))
        .filter(victory -> victory.winner().equals(Seat.FIRST))
        .map(Victory::rank);
  }
}
