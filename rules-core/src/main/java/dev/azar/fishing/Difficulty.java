package dev.azar.fishing;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.azar.kernel.Faults;

/**
 * How hard a {@link Dial} is for one rod and one fish: see {@link FishingRules#difficulty}. The
 * needle and the target start half a turn apart and turn in opposite directions, so they meet in
 * the middle of each pass.
 *
 * @param needleSpeed in degrees a second
 * @param targetSpeed the same, the other way
 * @param arc the target's width in degrees
 */
public record Difficulty(int needleSpeed, int targetSpeed, int arc, Tug tug) {
  private static final int WIDEST_ARC = 300;

  /** Checks the numbers. */
  public Difficulty {
    new Faults()
        .range("needleSpeed", needleSpeed, 1, 1000)
        .range("targetSpeed", targetSpeed, 0, 2000)
        .range("arc", arc, 1, WIDEST_ARC)
        .throwIfAny();
  }

  static Difficulty of(DialSettings dial, Rod rod, Rarity rarity, int grams) {
    DialSettings.Grade grade = requireNonNull(dial.rarities().get(rarity));
    return new Difficulty(
        dial.needleSpeed(),
        grade.targetSpeed() + heft(dial, grams),
        Ints.constrainToRange(grade.arc() * rod.arcPercent() / 100, 1, WIDEST_ARC),
        new Tug(dial.scoring(), grade.win(), grade.lose(), dial.mostPasses()));
  }

  /** What a fish's weight adds to the target's speed. Its weight matters in no other way. */
  static int heft(DialSettings dial, int grams) {
    return (int)
        ((long) dial.heavySpeed()
            * Ints.constrainToRange(grams, 0, dial.heavyGrams())
            / dial.heavyGrams());
  }

  /** The same speeds and arc, with the fight decided otherwise. */
  public Difficulty withTug(Tug other) {
    return new Difficulty(needleSpeed, targetSpeed, arc, other);
  }

  /** How long a pass takes. It is whole milliseconds, so that every pass is alike. */
  public int passMillis() {
    return 360_000 / (needleSpeed + targetSpeed);
  }

  /** How early or late a press may be and still hit. */
  public int leewayMillis() {
    return arc * 500 / (needleSpeed + targetSpeed);
  }

  /** When the needle is on the middle of the target in a pass, which counts from 0. */
  public long middleMillis(int pass) {
    return (long) pass * passMillis() + passMillis() / 2;
  }

  /** Where to draw the needle, so long into the fight: degrees clockwise from the top. */
  public double needleDegrees(long millis) {
    return closed(millis) * needleSpeed / (needleSpeed + targetSpeed) % 360;
  }

  /** Where to draw the middle of the target, in the same way. */
  public double targetDegrees(long millis) {
    return (540 - closed(millis) * targetSpeed / (needleSpeed + targetSpeed) % 360) % 360;
  }

  private double closed(long millis) {
    return 360.0 * (double) millis / passMillis();
  }
}
