package dev.azar.coliseum;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One turn being played out, once the choices are in. It lives for one step. */
final class FightDraft {
  private static final Rng.Label INITIATIVE = Rng.label("coliseum.initiative");
  private static final Rng.Label MOVE = Rng.label("coliseum.move");

  private final PackBestiary bestiary;
  private final FightSettings settings;
  private final Fight before;
  private final ImmutableList.Builder<FightEvent> events;
  private final Side first;
  private final Side second;

  FightDraft(
      PackBestiary bestiary,
      FightSettings settings,
      Fight before,
      ImmutableList.Builder<FightEvent> events) {
    this.bestiary = bestiary;
    this.settings = settings;
    this.before = before;
    this.events = events;
    this.first = new Side(Seat.FIRST, before.first());
    this.second = new Side(Seat.SECOND, before.second());
  }

  Fight play() {
    sendOut(first);
    sendOut(second);
    if (before.needsReplacement()) {
      return after(before.turn());
    }
    Side faster = faster();
    Side slower = faster.equals(first) ? second : first;
    move(faster, slower);
    move(slower, faster);
    sufferPoison(faster);
    sufferPoison(slower);
    return after(before.turn() + 1);
  }

  private void sendOut(Side side) {
    if (side.choice instanceof FightAction.Switch change) {
      side.out = change.place();
      events.add(new FightEvent.SentOut(side.seat, side.species()));
    }
  }

  private Side faster() {
    long lead = bestiary.speed(first.fighter()) - bestiary.speed(second.fighter());
    if (lead == 0) {
      return before.rng().fork(INITIATIVE).fork(before.turn()).draws().percent(50) ? first : second;
    }
    return lead > 0 ? first : second;
  }

  private void move(Side user, Side target) {
    if (!user.fighter().isHealthy() || !target.fighter().isHealthy()) {
      return;
    }
    Draws draws = before.rng().fork(MOVE).fork(before.turn()).fork(user.seat.number()).draws();
    int roll = draws.between(settings.lowestRoll(), 100);
    if (user.choice instanceof FightAction.LastResort) {
      events.add(new FightEvent.Resorted(user.seat, user.species()));
      hit(user, target, settings.lastResortPower(), 100, roll);
      loseShare(user, FightEvent.Harm.RECOIL, settings.lastResortCostPercent());
    } else if (user.choice instanceof FightAction.Use use && canMove(user, draws.below(100))) {
      use(bestiary.move(use.move()), user, target, roll, draws);
    }
  }

  private boolean canMove(Side side, int luck) {
    Ailment ailment = side.fighter().ailment().orElse(null);
    if (ailment == Ailment.SLEEP && luck < settings.wakePercent()) {
      side.become(side.fighter().withAilment(Optional.empty()));
      events.add(new FightEvent.Woke(side.seat, side.species()));
    } else if (ailment == Ailment.SLEEP
        || (ailment == Ailment.PARALYSIS && luck < settings.paralysisPercent())) {
      events.add(new FightEvent.Stopped(side.seat, side.species(), ailment));
      return false;
    }
    return true;
  }

  private void use(CreatureMove move, Side user, Side target, int roll, Draws draws) {
    user.become(user.fighter().afterUsing(move.name()));
    events.add(new FightEvent.Used(user.seat, user.species(), move.name()));
    if (!draws.percent(move.accuracy())) {
      events.add(new FightEvent.Missed(user.seat, user.species()));
      return;
    }
    if (move.power() > 0) {
      hit(user, target, move.power(), bestiary.effect(move, target.species()), roll);
    }
    Creature struck = target.fighter();
    if (move.inflicts().isPresent()
        && struck.isHealthy()
        && struck.ailment().isEmpty()
        && draws.percent(move.chance())) {
      target.become(struck.withAilment(move.inflicts()));
      events.add(new FightEvent.Afflicted(target.seat, target.species(), move.inflicts().get()));
    }
  }

  private void hit(Side user, Side target, int power, int effect, int roll) {
    FightEvent.Harm unusual = effect > 100 ? FightEvent.Harm.STRONG_HIT : FightEvent.Harm.WEAK_HIT;
    lose(
        target,
        effect == 100 ? FightEvent.Harm.HIT : unusual,
        bestiary.damage(user.fighter(), target.fighter(), power, effect, roll));
  }

  private void sufferPoison(Side side) {
    boolean undecided = first.canFight() && second.canFight();
    if (undecided
        && side.fighter().isHealthy()
        && side.fighter().ailment().equals(Optional.of(Ailment.POISON))) {
      loseShare(side, FightEvent.Harm.POISON, settings.poisonPercent());
    }
  }

  private void loseShare(Side side, FightEvent.Harm harm, int percent) {
    lose(side, harm, Math.max(1, side.fighter().maxHp() * percent / 100));
  }

  private void lose(Side side, FightEvent.Harm harm, int hp) {
    Creature hurt = side.fighter();
    side.become(hurt.withHp(hurt.hp() - hp));
    events.add(new FightEvent.Hurt(side.seat, side.species(), harm, Math.min(hp, hurt.hp())));
    if (!side.fighter().isHealthy()) {
      events.add(new FightEvent.Fainted(side.seat, side.species()));
    }
  }

  private Fight after(int turn) {
    return new Fight(first.corner(), second.corner(), turn, before.rng());
  }

  /** A corner while it changes. */
  private static final class Side {
    final Seat seat;
    final @Nullable FightAction choice;
    final List<Creature> team;
    int out;

    Side(Seat seat, Corner corner) {
      this.seat = seat;
      this.choice = corner.choice().orElse(null);
      this.team = new ArrayList<>(corner.team());
      this.out = corner.out();
    }

    Creature fighter() {
      return team.get(out);
    }

    String species() {
      return fighter().species();
    }

    void become(Creature changed) {
      team.set(out, changed);
    }

    boolean canFight() {
      return fighter().isHealthy() || team.stream().anyMatch(Creature::isHealthy);
    }

    Corner corner() {
      return new Corner(ImmutableList.copyOf(team), out, Optional.empty());
    }
  }
}
