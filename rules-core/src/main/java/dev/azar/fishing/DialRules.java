package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Machine;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Step;
import java.util.OptionalLong;

/**
 * The rules of the dial, on which a hooked fish is fought for. There is no chance in them: the
 * times of the presses decide all, so a server can check what a client claims.
 *
 * <pre>{@code
 * Dial dial = Dial.start(rules.difficulty(rod, fish.rarity(), fish.grams()), now);
 * Step<Dial, DialEvent> step = new DialRules().step(dial, DialCommand.PRESS, now + 750);
 * }</pre>
 */
public final class DialRules implements Machine<Dial, DialCommand, DialEvent> {
  /** The rules. They need no pack, since a {@link Dial} holds all its own numbers. */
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
  public Step<Dial, DialEvent> step(Dial dial, DialCommand command, long nowMillis) {
    if (nowMillis < dial.nowMillis()) {
      return Step.refused(
          "dial.back-in-time",
          "That was at "
              + nowMillis
              + " ms, but the fight is already at "
              + dial.nowMillis()
              + " ms.");
    }
    ImmutableList.Builder<DialEvent> events = ImmutableList.builder();
    Dial now = slipUntil(dial, nowMillis, events);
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
  public OptionalLong nextWake(Dial dial) {
    return dial.landing() == Landing.OPEN
        ? OptionalLong.of(dial.closesMillis())
        : OptionalLong.empty();
  }

  private static Dial slipUntil(
      Dial start, long nowMillis, ImmutableList.Builder<DialEvent> events) {
    Dial dial =
        new Dial(start.difficulty(), start.startMillis(), nowMillis, start.hits(), start.misses());
    while (dial.closesMillis() <= nowMillis && dial.landing() == Landing.OPEN) {
      events.add(new DialEvent.Slipped(dial.closesMillis()));
      dial = score(dial, false, dial.closesMillis(), events);
    }
    return dial;
  }

  private static Dial press(Dial dial, ImmutableList.Builder<DialEvent> events) {
    long at = dial.nowMillis();
    int late = (int) (at - dial.startMillis() - dial.difficulty().middleMillis(dial.passes()));
    boolean hit = Math.abs(late) <= dial.difficulty().leewayMillis();
    events.add(hit ? new DialEvent.Hit(at, late) : new DialEvent.Missed(at, late));
    return score(dial, hit, at, events);
  }

  private static Dial score(
      Dial dial, boolean hit, long atMillis, ImmutableList.Builder<DialEvent> events) {
    Dial scored =
        new Dial(
            dial.difficulty(),
            dial.startMillis(),
            dial.nowMillis(),
            dial.hits() + (hit ? 1 : 0),
            dial.misses() + (hit ? 0 : 1));
    if (scored.landing() != Landing.OPEN) {
      events.add(new DialEvent.Ended(atMillis, scored.landing()));
    }
    return scored;
  }
}
