package dev.azar.fishing;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Words;
import dev.azar.kernel.World;

/** The dial for the general tools: a run is one fight, from time 0. */
public final class DialWorld implements World<Difficulty, Dial, DialCommand, DialEvent> {
  private static final DialRules RULES = new DialRules();

  /** The world. */
  public DialWorld() {}

  @Override
  public DialRules machine() {
    return RULES;
  }

  @Override
  public Dial start(Difficulty setup, Rng seed) {
    return Dial.start(setup, 0);
  }

  @Override
  public DialCommand tick() {
    return DialCommand.TICK;
  }

  /** Mostly presses near the target; else stray presses, and waits that may let a pass slip. */
  @Override
  public Timed<DialCommand> sample(Dial dial, long nowMillis, Rng rng) {
    Draws draws = rng.draws();
    Difficulty difficulty = dial.difficulty();
    if (draws.percent(70)) {
      int spread = difficulty.leewayMillis() + 10;
      long aimed =
          dial.startMillis()
              + difficulty.middleMillis(dial.passes())
              + draws.between(-spread, spread);
      return new Timed<>(Math.max(nowMillis, aimed), DialCommand.PRESS);
    }
    return new Timed<>(
        nowMillis + draws.below(2 * difficulty.passMillis()),
        draws.percent(50) ? DialCommand.PRESS : DialCommand.TICK);
  }

  @Override
  public String tell(DialEvent event) {
    if (event instanceof DialEvent.Hit hit) {
      return "A hit, " + timing(hit.lateMillis()) + ".";
    }
    if (event instanceof DialEvent.Missed missed) {
      return "A miss, " + timing(missed.lateMillis()) + ".";
    }
    if (event instanceof DialEvent.Ended ended) {
      return "The fish "
          + (ended.landing() == Landing.ESCAPED ? "has " : "is ")
          + Names.of(ended.landing())
          + ".";
    }
    return "A pass goes by with no press: a miss.";
  }

  @Override
  public String tell(DialEvent event, Words words) {
    if (event instanceof DialEvent.Hit hit) {
      return words.say("dial.hit", "timing", timing(hit.lateMillis(), words));
    }
    if (event instanceof DialEvent.Missed missed) {
      return words.say("dial.missed", "timing", timing(missed.lateMillis(), words));
    }
    return words.say(
        event instanceof DialEvent.Ended ended
            ? "dial.ended." + Names.of(ended.landing())
            : "dial.passed");
  }

  private static String timing(int lateMillis, Words words) {
    return words.say(
        lateMillis == 0 ? "dial.dead-on" : lateMillis < 0 ? "dial.early" : "dial.late",
        "millis",
        Math.abs(lateMillis));
  }

  private static String timing(int lateMillis) {
    return lateMillis == 0
        ? "dead on"
        : Math.abs(lateMillis) + (lateMillis < 0 ? " ms early" : " ms late");
  }
}
