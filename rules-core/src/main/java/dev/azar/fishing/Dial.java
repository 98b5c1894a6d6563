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
 * Fight fight = Fight.start(rules.difficulty(rod, fish.rarity(), fish.grams()), now);
 * Step<Fight, DialEvent> step = new Dial().step(fight, DialCommand.PRESS, now + 750);
 * }</pre>
 */
public final class Dial implements Machine<Fight, DialCommand, DialEvent> {
  /** The machine. A fight holds all its own numbers. */
  public Dial() {}

  @Override
  public RulesId id() {
    return new RulesId("dial", 1);
  }

  /**
   * The refusals are {@code dial.back-in-time}, and for a press {@code dial.over} and {@code
   * dial.already-scored}. If a press comes too late to the last pass, a tick tells how it ended.
   */
  @Override
  public Step<Fight, DialEvent> step(Fight fight, DialCommand command, long nowMillis) {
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
    Fight now = slipUntil(fight, nowMillis, events);
    if (command == DialCommand.TICK) {
      return new Step.Accepted<>(now, events.build());
    }
    if (now.landing() != Landing.OPEN) {
      return Step.refused("dial.over", "The fight is over.");
    }
    if (nowMillis < now.opensMillis()) {
      return Step.refused("dial.already-scored", "This pass has scored. Wait for the next.");
    }
    Fight pressed = press(now, events);
    return new Step.Accepted<>(pressed, events.build());
  }

  @Override
  public OptionalLong nextWake(Fight fight) {
    return fight.landing() == Landing.OPEN
        ? OptionalLong.of(fight.closesMillis())
        : OptionalLong.empty();
  }

  private static Fight slipUntil(
      Fight start, long nowMillis, ImmutableList.Builder<DialEvent> events) {
    Fight fight =
        new Fight(start.difficulty(), start.startMillis(), nowMillis, start.hits(), start.misses());
    while (fight.closesMillis() <= nowMillis && fight.landing() == Landing.OPEN) {
      events.add(new DialEvent.Slipped(fight.closesMillis()));
      fight = score(fight, false, fight.closesMillis(), events);
    }
    return fight;
  }

  private static Fight press(Fight fight, ImmutableList.Builder<DialEvent> events) {
    long at = fight.nowMillis();
    int late = (int) (at - fight.startMillis() - fight.difficulty().middleMillis(fight.passes()));
    boolean hit = Math.abs(late) <= fight.difficulty().leewayMillis();
    events.add(hit ? new DialEvent.Hit(at, late) : new DialEvent.Missed(at, late));
    return score(fight, hit, at, events);
  }

  private static Fight score(
      Fight fight, boolean hit, long atMillis, ImmutableList.Builder<DialEvent> events) {
    Fight scored =
        new Fight(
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
