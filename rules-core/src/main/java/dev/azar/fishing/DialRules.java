package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Machine;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Step;
import java.util.OptionalLong;

/**
 * The rules of a fight with a fish. There is no chance in them: the times of the presses decide
 * all, so a server can check what a client claims.
 *
 * <pre>{@code
 * Dial fight = Dial.start(rules.difficulty(rod, fish.rarity(), fish.grams()), now);
 * Step<Dial, DialEvent> step = new DialRules().step(fight, DialCommand.PRESS, now + 750);
 * }</pre>
 */
public final class DialRules implements Machine<Dial, DialCommand, DialEvent> {
  /** The machine. A fight holds all its own numbers. */
  public DialRules() {}

  @Override
  public RulesId id() {
    return new RulesId("dial", 1);
  }

  /**
   * The refusals are {@code dial.back-in-time}, and for a press {@code dial.over} and {@code
   * dial.already-scored}. If a press comes too late to the last pass, a tick tells how it ended.
   */
  @Override
  public Step<Dial, DialEvent> step(Dial fight, DialCommand command, long nowMillis) {
    if (nowMillis < fight.nowMillis()) {
      return Step.refused(
          "dial.back-in-time",
          "That was at "
              + nowMillis
              + " ms, but the fight is already at "
              + fight.nowMillis()
              + " ms.");
    }
    ImmutableList.Builder<DialEvent> events = ImmutableList.builder();
    Dial now = slipUntil(fight, nowMillis, events);
    if (command == DialCommand.TICK) {
      return new Step.Accepted<>(now, events.build());
    }
    if (now.landing() != Landing.OPEN) {
      return Step.refused("dial.over", "The fight is over.");
    }
    if (nowMillis < now.opensMillis()) {
      return Step.refused("dial.already-scored", "This pass has scored. Wait for the next.");
    }
    Dial pressed = press(now, events);
    return new Step.Accepted<>(pressed, events.build());
  }

  @Override
  public OptionalLong nextWake(Dial fight) {
    return fight.landing() == Landing.OPEN
        ? OptionalLong.of(fight.closesMillis())
        : OptionalLong.empty();
  }

  private static Dial slipUntil(
      Dial start, long nowMillis, ImmutableList.Builder<DialEvent> events) {
    Dial fight =
        new Dial(start.difficulty(), start.startMillis(), nowMillis, start.hits(), start.misses());
    while (fight.closesMillis() <= nowMillis && fight.landing() == Landing.OPEN) {
      events.add(new DialEvent.Slipped(fight.closesMillis()));
      fight = score(fight, false, fight.closesMillis(), events);
    }
    return fight;
  }

  private static Dial press(Dial fight, ImmutableList.Builder<DialEvent> events) {
    long at = fight.nowMillis();
    int late = (int) (at - fight.startMillis() - fight.difficulty().middleMillis(fight.passes()));
    boolean hit = Math.abs(late) <= fight.difficulty().leewayMillis();
    events.add(hit ? new DialEvent.Hit(at, late) : new DialEvent.Missed(at, late));
    return score(fight, hit, at, events);
  }

  private static Dial score(
      Dial fight, boolean hit, long atMillis, ImmutableList.Builder<DialEvent> events) {
    Dial scored =
        new Dial(
            fight.difficulty(),
            fight.startMillis(),
            fight.nowMillis(),
            fight.hits() + (hit ? 1 : 0),
            fight.misses() + (hit ? 0 : 1));
    if (scored.landing() != Landing.OPEN) {
      events.add(new DialEvent.Ended(atMillis, scored.landing()));
    }
    return scored;
  }
}
