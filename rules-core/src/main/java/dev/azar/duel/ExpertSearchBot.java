package dev.azar.duel;

import dev.azar.kernel.SearchingBot;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries the plays that {@code expert} likes best, and each choice on the field, in {@link Rollouts}
 * that {@code expert} plays to the end. Its budget is the duels in a round.
 */
final class ExpertSearchBot implements Duelist, SearchingBot<DuelView, DuelAction> {
  private static final int DUELS_IN_A_ROUND = 8;
  private static final int PLAYS_TRIED = 5;

  /** A few duels are noisy, so the expert's own choice leads by this part of a full life. */
  private static final int HEAD_START_DIVISOR = 5;

  /** A use or an attack, or else the end of the turn with the monsters of a mask in defence. */
  private record FieldMove(@Nullable DuelAction deed, int defenders) {}

  private final ExpertBot expert;
  private final Rollouts rollouts;

  ExpertSearchBot(DuelRules rules, ExpertBot expert) {
    this(
        expert,
        new Rollouts(
            rules, expert, DUELS_IN_A_ROUND, rules.catalog().limits.life() / HEAD_START_DIVISOR));
  }

  private ExpertSearchBot(ExpertBot expert, Rollouts rollouts) {
    this.expert = expert;
    this.rollouts = rollouts;
  }

  @Override
  public int budget() {
    return rollouts.duelsInARound();
  }

  @Override
  public ExpertSearchBot withBudget(int budget) {
    return new ExpertSearchBot(expert, rollouts.withDuelsInARound(budget));
  }

  @Override
  public int largestBudget() {
    return Rollouts.MOST_DUELS_IN_A_ROUND;
  }

  @Override
  public Play play(DuelView view) {
    ExpertView read = expert.read(view);
    return rollouts.bestPlay(read.outlook, new ExpertPlay(read).likely(PLAYS_TRIED));
  }

  /**
   * It searches as if every monster that may still switch stood in attack position. A switch then
   * changes nothing that it sees, so it can never switch back and forth.
   */
  @Override
  public DuelAction act(DuelView view) {
    ExpertView upright = expert.read(upright(view));
    FieldMove move = rollouts.best(upright.outlook, fieldMoves(upright), this::make);
    Tactics tactics = new Tactics(new BotView(upright.catalog, view), true);
    return (move.deed != null ? tactics.plan(move.deed) : tactics.takePositions(move.defenders))
        .firstStep();
  }

  /** The expert's own move comes first. */
  private static Set<FieldMove> fieldMoves(ExpertView read) {
    ExpertField field = new ExpertField(read);
    Tactics tactics = new Tactics(read.outlook, true);
    Set<FieldMove> moves = new LinkedHashSet<>();
    DuelAction deed = field.deed();
    if (deed != null) {
      moves.add(new FieldMove(deed, 0));
    }
    moves.add(new FieldMove(null, field.defenders()));
    if (deed == null) {
      moves.add(new FieldMove(null, read.outlook.own.rested()));
    }
    addUses(moves, read, tactics);
    if (tactics.canAttack()) {
      addAttacks(moves, read.outlook.other, tactics);
    }
    return moves;
  }

  private static void addUses(Set<FieldMove> moves, ExpertView read, Tactics tactics) {
    Row backRow = read.view.own().backRow();
    for (int left = backRow.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      int card = Zone.card(backRow.get(zone));
      CardKind kind = read.catalog.facts.kind(card);
      int wearer = kind == CardKind.EQUIP ? tactics.strongestFitting(card) : BotView.NONE;
      if (wearer != BotView.NONE) {
        moves.add(new FieldMove(new DuelAction.UseEquip(zone, wearer, 0), 0));
      } else if (kind == CardKind.MAGIC
          || Rituals.wouldSucceed(read.catalog, card, read.outlook.own)) {
        moves.add(new FieldMove(new DuelAction.Use(zone, 0), 0));
      }
    }
  }

  /**
   * A monster in sight meets the weakest that at least ties, and any other target the strongest.
   */
  private static void addAttacks(Set<FieldMove> moves, Row other, Tactics tactics) {
    int strongest = tactics.strongestAttacker(0, Integer.MAX_VALUE);
    if (other.isEmpty()) {
      moves.add(new FieldMove(new DuelAction.AttackDirectly(strongest), 0));
    }
    for (int left = other.occupied(); left != 0; left &= left - 1) {
      int target = Integer.numberOfTrailingZeros(left);
      int attacker =
          Zone.card(other.get(target)) == 0
              ? strongest
              : tactics.weakestWinner(target, 0, Integer.MAX_VALUE);
      if (attacker != BotView.NONE) {
        moves.add(new FieldMove(new DuelAction.Attack(attacker, target), 0));
      }
    }
  }

  private Duel make(Duel imagined, FieldMove move) {
    if (move.deed != null) {
      return step(imagined, move.deed);
    }
    Duel duel = imagined;
    for (int left = move.defenders; left != 0; left &= left - 1) {
      duel = step(duel, new DuelAction.Switch(Integer.numberOfTrailingZeros(left)));
    }
    return step(duel, new DuelAction.End());
  }

  private Duel step(Duel duel, DuelAction action) {
    return rollouts.rules().step(duel, duel.mover(), action).orThrow().state();
  }

  private static DuelView upright(DuelView view) {
    Row monsters =
        view.own()
            .monsters()
            .map(held -> Zone.is(held, Zone.SPENT) ? held : held & ~Zone.DEFENDING);
    return new DuelView(
        view.terms(),
        view.seat(),
        view.turn(),
        view.phase(),
        view.terrain(),
        view.hand(),
        view.held(),
        view.deck(),
        view.picks(),
        view.own().withMonsters(monsters),
        view.other(),
        view.otherHand(),
        view.otherDeck(),
        view.finish());
  }
}
