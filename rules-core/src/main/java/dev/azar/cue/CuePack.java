package dev.azar.cue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.Optional;

/**
 * What a client's cues are made of.
 *
 * @param barkGapMillis the least silence between one bark's end and the next one's start
 * @param barkMillisPerLetter how long a bark lasts, for each of its characters
 */
public record CuePack(
    ImmutableList<Doing> activities,
    ImmutableList<Trigger> barks,
    @Default("2000") int barkGapMillis,
    @Default("60") int barkMillisPerLetter,
    ImmutableList<Menu> menus,
    ImmutableList<Burst> bursts) {
  /** No cues at all. */
  public static final CuePack NONE =
      new CuePack(
          ImmutableList.of(), ImmutableList.of(), 0, 1, ImmutableList.of(), ImmutableList.of());

  /** What an activity can hold back. */
  public enum Held {
    /** Menus are hidden, and none opens. */
    MENUS,
    /** Prompts wait. */
    PROMPTS,
    /** No bark starts, and one under way is cut. */
    BARKS
  }

  /**
   * One state of one system's machine.
   *
   * @param priority of the states that hold at once, the highest is the effective one
   * @param after the states of its system that it may follow; if none, it may start at any time
   */
  public record Doing(
      String id,
      String system,
      @Default("0") int priority,
      ImmutableSet<Held> holds,
      ImmutableList<String> after) {}

  /** Something that the hero remarks on, with its deck of lines. */
  public record Trigger(String id, @Default("0") int cooldownMillis, ImmutableList<String> lines) {
    /** Checks that the deck can avoid a repeat. */
    public Trigger {
      new Faults()
          .range("cooldownMillis", cooldownMillis, 0, Integer.MAX_VALUE)
          .check(lines.size() >= 2, "lines", "a deck needs two lines, or it would repeat. Add one.")
          .check(
              ImmutableSet.copyOf(lines).size() == lines.size(),
              "lines",
              "a line is there twice. Keep one.")
          .throwIfAny();
    }
  }

  /** A menu. Of those in one group, only one is open at a time. */
  public record Menu(String id, Optional<String> group) {}

  /** Checks the timings, and that each activity follows states of its own system. */
  public CuePack {
    Faults faults =
        new Faults()
            .range("barkGapMillis", barkGapMillis, 0, Integer.MAX_VALUE)
            .range("barkMillisPerLetter", barkMillisPerLetter, 1, 10_000);
    for (int i = 0; i < activities.size(); i++) {
      Doing doing = activities.get(i);
      List<String> siblings =
          activities.stream()
              .filter(other -> other.system().equals(doing.system()))
              .map(Doing::id)
              .toList();
      for (String earlier : doing.after()) {
        if (!siblings.contains(earlier)) {
          faults.add(
              "activities[" + i + "].after",
              "the system \""
                  + doing.system()
                  + "\" has no state \""
                  + earlier
                  + "\"."
                  + Names.didYouMean(earlier, siblings));
        }
      }
    }
    faults.throwIfAny();
  }
}
