package dev.azar.duel;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import dev.azar.kernel.Words;
import java.util.List;
import java.util.Optional;

/**
 * The duel as a game of two seats. Its bots are the player's {@code greedy}, {@code random}, {@code
 * tec}, {@code search}, {@code expert} and {@code expert-search}, and {@code rival}, which takes
 * seat 1 against a rival of the pack.
 */
public final class DuelGame implements Game<DuelSetup, Duel, DuelAction, DuelEvent, DuelView> {
  /** The name of the {@link RivalProgram} among the bots. */
  public static final String RIVAL = "rival";

  private static final String GREEDY = "greedy";

  private final DuelRules rules;
  private final Catalog catalog;
  private final RivalProgram rival;
  private final ImmutableMap<String, Bot<DuelView, DuelAction>> bots;

  /** The game under this pack. */
  public DuelGame(DuelPack pack) {
    this.rules = new DuelRules(pack);
    this.catalog = pack.catalog();
    this.rival = new RivalProgram(catalog);
    ExpertBot expert = new ExpertBot(catalog);
    this.bots =
        ImmutableMap.of(
            GREEDY,
            new GreedyDuelBot(catalog),
            "random",
            Bot.random(),
            "tec",
            new TecBot(catalog),
            "search",
            new RolloutBot(rules),
            RIVAL,
            rival,
            "expert",
            expert,
            "expert-search",
            new ExpertSearchBot(rules, expert));
  }

  @Override
  public DuelRules rules() {
    return rules;
  }

  /** The program that plays every rival. */
  public RivalProgram rival() {
    return rival;
  }

  @Override
  public Optional<Spectator<Duel, DuelEvent, ?>> spectator() {
    return Optional.of(
        new Spectator<>(
            DuelSpectatorView.class,
            Visibility::spectatorView,
            event -> Optional.of(Visibility.shownToSpectators(event))));
  }

  @Override
  public int seats(DuelSetup setup) {
    return 2;
  }

  @Override
  public Duel start(DuelSetup setup, Rng seed) {
    return rules.start(setup, seed);
  }

  /**
   * Changes the other side's hand, deck, picks and face-down cards, the order of the seat's own
   * deck, and the drop.
   */
  @Override
  public Duel withOtherSecrets(Duel duel, Seat seat, Rng rng) {
    return OtherSecrets.of(catalog, duel, seat, rng);
  }

  /** A rival's cards are drawn from its deck table, and a person's are like the seat's own. */
  @Override
  public Optional<Duel> imagine(DuelView view, Rng rng) {
    return Optional.of(DuelTreeSearch.imagine(catalog, view, rng));
  }

  @Override
  public Mcts<Duel, DuelAction, DuelView> treeSearch() {
    return DuelTreeSearch.of(this);
  }

  /** Such as {@code pick 3}, {@code place 1 star2 down}, {@code attack 1 4} and {@code end}. */
  @Override
  public String write(DuelAction action) {
    return ActionText.write(action);
  }

  /** Reads any id, whatever its case and spacing, and {@code pick} with a card's name. */
  @Override
  public Optional<DuelAction> read(String text, DuelView view) {
    return ActionText.read(text, view, catalog);
  }

  @Override
  public ImmutableMap<String, Bot<DuelView, DuelAction>> bots() {
    return bots;
  }

  @Override
  public String defaultBot(DuelSetup setup, Seat seat) {
    return isProgramSeat(setup, seat) ? RIVAL : GREEDY;
  }

  /** A rival may hold more cards than a person, and may see those that lie face down. */
  @Override
  public boolean isProgramSeat(DuelSetup setup, Seat seat) {
    return seat.number() == 1 && setup.opponent() instanceof Opponent.Computer;
  }

  /** The person takes the rival's place with a fresh starter deck. */
  @Override
  public Optional<DuelSetup> withPersonIn(DuelSetup setup, Seat seat, Rng rng) {
    Opponent person = new Opponent.Person(new Decks(catalog).starter(rng));
    return Optional.of(
        new DuelSetup(
            setup.deck(), person, setup.terrain(), setup.terrainLocked(), setup.consoleSeed()));
  }

  @Override
  public String draw(DuelView view) {
    return new ViewText(catalog, view).draw();
  }

  @Override
  public Presenter<DuelAction, DuelEvent, DuelView> presenter(DuelSetup setup, Audience audience) {
    return presenter(audience);
  }

  /** Shows any duel under this pack, for a game that has duels within it. */
  public Presenter<DuelAction, DuelEvent, DuelView> presenter(Audience audience) {
    return new DuelPresenter(catalog, audience);
  }

  /** Answers {@code card NAME} and {@code stars}, which need no duel; empty for any other line. */
  public Optional<String> answer(String typed, Words words) {
    return new DuelReference(catalog, words).answer(typed);
  }

  /** Returns the lines that {@link #answer} takes. */
  public List<String> questions(Words words) {
    return new DuelReference(catalog, words).questions();
  }

  @Override
  public String seatName(DuelSetup setup, Seat seat, Words words) {
    return seat.equals(Seat.SECOND) && setup.opponent() instanceof Opponent.Computer computer
        ? words.text(catalog.rival(computer.rival()).name())
        : Game.super.seatName(setup, seat, words);
  }

  /** For an onlooker, to whom the sides are seat 0 and seat 1. */
  @Override
  public String tell(DuelEvent event) {
    return new EventText(catalog, Optional.empty(), seat -> "Seat " + seat).tell(event);
  }

  /** An event for the reader's seat, which is "you". The other side's name may open a sentence. */
  public String tell(DuelEvent event, Seat reader, String other) {
    return new EventText(catalog, Optional.of(reader), seat -> other).tell(event);
  }

  /** An event in the reader's language. */
  public String tell(DuelEvent event, Audience audience) {
    return new EventWords(catalog, audience).tell(event);
  }

  @Override
  public Optional<String> nameOf(String field, String id) {
    return EventNames.of(catalog, field, id);
  }

  @Override
  public List<String> narrate(List<DuelEvent> events, DuelView view) {
    String other = new ViewText(catalog, view).otherName();
    return events.stream().map(event -> tell(event, view.seat(), other)).toList();
  }

  @Override
  public String explain(DuelAction action, DuelView view) {
    return new ViewText(catalog, view).explain(action);
  }

  /** There is no graveyard, so a card that is shown as it leaves is in no later view. */
  @Override
  public boolean discloses(DuelEvent event) {
    return event instanceof DuelEvent.Fused
        || event instanceof DuelEvent.Equipped
        || event instanceof DuelEvent.Discarded
        || event instanceof DuelEvent.Activated
        || event instanceof DuelEvent.Resolved
        || event instanceof DuelEvent.Attacked
        || event instanceof DuelEvent.TrapFired
        || event instanceof DuelEvent.Rewarded;
  }
}
