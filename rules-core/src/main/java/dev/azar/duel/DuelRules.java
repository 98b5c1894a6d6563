package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Names;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a duel. The player, in seat 0, goes first.
 *
 * <pre>{@code
 * Duel duel = rules.start(DuelSetup.against(1, deck), Rng.of(7));
 * Play play = new Play(Picks.of(0, 1), new DuelAction.Place(0, 0, false));
 * duel = rules.play(duel, Seat.FIRST, play).orThrow().state();
 * }</pre>
 *
 * <p>The code of a refusal starts with {@code duel.}, or is that of {@link Step#outOfTurn}.
 */
public final class DuelRules implements Rules<Duel, DuelAction, DuelEvent, DuelView> {
  private static final RulesId ID = new RulesId("duel", 1);
  private static final Turn FIRST_TO_ACT = Turn.of(Seat.FIRST);
  private static final Turn SECOND_TO_ACT = Turn.of(Seat.SECOND);

  private final Catalog catalog;
  private final Decks decks;
  private final Legality legality;
  private final Field openingField;

  /** The rules under this pack. */
  public DuelRules(DuelPack pack) {
    this.catalog = pack.catalog();
    this.decks = new Decks(catalog);
    this.legality = new Legality(catalog);
    Row empty = Row.empty(catalog.limits.zones());
    this.openingField = new Field(catalog.limits.life(), 0, empty, empty, Deeds.NONE);
  }

  @Override
  public RulesId id() {
    return ID;
  }

  /** The pack, compiled. */
  public Catalog catalog() {
    return catalog;
  }

  /**
   * Deals, and begins the player's first turn. Throws {@link IllegalArgumentException} at a deck
   * that breaks the rules, or a rival or a terrain that the pack lacks.
   */
  public Duel start(DuelSetup setup, Rng seed) {
    int terrain =
        setup.terrain() == Terrain.NONE
            ? Terrain.NONE
            : catalog.facts.terrains.get(setup.terrain()).id();
    Deal deal =
        setup.consoleSeed().isPresent()
            ? decks.dealAsConsole(setup.deck(), setup.opponent(), setup.consoleSeed().getAsLong())
            : decks.deal(setup.deck(), setup.opponent(), seed);
    Terms terms =
        new Terms(
            setup.opponent() instanceof Opponent.Computer computer
                ? OptionalInt.of(computer.rival())
                : OptionalInt.empty(),
            setup.terrainLocked() ? OptionalInt.of(terrain) : OptionalInt.empty());
    Side first = new Side(deal.player(), 0, openingField);
    Side second = new Side(deal.rival(), 0, openingField);
    DuelDraft draft =
        DuelDraft.quiet(
            catalog,
            new Duel(
                terms, first, second, 1, Phase.HAND, Picks.NONE, terrain, Optional.empty(), seed));
    TurnStart.begin(draft);
    return draft.state();
  }

  @Override
  public Turn turn(Duel duel) {
    if (duel.finish().isPresent()) {
      Finish finish = duel.finish().get();
      return new Turn.Over(Outcome.win(finish.winner(), Names.of(finish.ending())));
    }
    return duel.mover().number() == 0 ? FIRST_TO_ACT : SECOND_TO_ACT;
  }

  @Override
  public List<DuelAction> legal(Duel duel, Seat seat) {
    return isToAct(duel, seat) ? new LegalActions(legality, duel) : ImmutableList.of();
  }

  @Override
  public Step<Duel, DuelEvent> step(Duel duel, Seat seat, DuelAction action) {
    if (!isToAct(duel, seat)) {
      return Step.outOfTurn(turn(duel));
    }
    DuelRefusal refusal = legality.refusal(duel, duel.picks(), action);
    if (refusal != null) {
      return refusal.step();
    }
    return action instanceof DuelAction.Pick pick
        ? new Step.Accepted<>(duel.withPicks(duel.picks().plus(pick.slot())), ImmutableList.of())
        : apply(duel, duel.picks(), action);
  }

  /**
   * Makes a whole play in one call, with the state and events that its {@link Play#steps} would
   * give, or the first refusal among them. It drops any cards that were picked before.
   */
  public Step<Duel, DuelEvent> play(Duel duel, Seat seat, Play play) {
    if (!isToAct(duel, seat)) {
      return Step.outOfTurn(turn(duel));
    }
    DuelRefusal refusal = legality.refusal(duel, play);
    return refusal != null ? refusal.step() : apply(duel, play.picks(), play.landing());
  }

  /** What seat 0 or 1 may know. */
  @Override
  public DuelView view(Duel duel, Seat seat) {
    checkArgument(seat.number() < 2, "a duel has no seat %s", seat);
    return Visibility.view(catalog, duel, seat);
  }

  @Override
  public Optional<DuelEvent> shown(DuelEvent event, Seat seat) {
    return Optional.of(Visibility.shown(event, seat));
  }

  /** The winner's score, rank and drop; empty while the duel goes on. */
  public Optional<Victory> victory(Duel duel) {
    return duel.finish().map(finish -> VictoryScore.victory(catalog, duel, finish));
  }

  /** The rest of the mover's turn. An onlooker is told of its small steps. */
  Duel takeTurn(Duel start, Duelist duelist, Duelist.@Nullable Onlooker onlooker) {
    return new WholeTurn(legality, start, duelist, onlooker).take();
  }

  private static boolean isToAct(Duel duel, Seat seat) {
    return duel.finish().isEmpty() && duel.mover().number() == seat.number();
  }

  private Step<Duel, DuelEvent> apply(Duel duel, Picks picks, DuelAction action) {
    DuelDraft draft = new DuelDraft(catalog, duel);
    apply(draft, picks, action);
    return draft.done();
  }

  static void apply(DuelDraft draft, Picks picks, DuelAction action) {
    if (action instanceof DuelAction.Place place) {
      CardPlays.place(draft, picks, place);
    } else if (action instanceof DuelAction.SetCard set) {
      CardPlays.set(draft, picks, set);
    } else if (action instanceof DuelAction.Cast cast) {
      CardPlays.cast(draft, picks, cast.star());
    } else if (action instanceof DuelAction.Switch turned) {
      draft.switchPosition(draft.mover(), turned.zone());
    } else if (action instanceof DuelAction.Attack attack) {
      Battle.attack(draft, attack.zone(), OptionalInt.of(attack.target()));
    } else if (action instanceof DuelAction.AttackDirectly attack) {
      Battle.attack(draft, attack.zone(), OptionalInt.empty());
    } else if (action instanceof DuelAction.Use use) {
      CardPlays.use(draft, use);
    } else if (action instanceof DuelAction.UseEquip use) {
      CardPlays.useEquip(draft, use);
    } else {
      draft.turn++;
      TurnStart.begin(draft);
    }
  }
}
