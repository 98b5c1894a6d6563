package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.IntMath;

/**
 * How the player stands with one rival, in the campaign and Free Duel together.
 *
 * @param unlocked whether the story has opened it in Free Duel
 */
public record Rivalry(boolean unlocked, int wins, int losses) {
  static final Rivalry NONE = new Rivalry(false, 0, 0);

  /** Checks the counts. */
  public Rivalry {
    checkArgument(wins >= 0 && losses >= 0, "wins and losses cannot be negative");
  }

  /** Whether the player has ever beaten it. */
  public boolean defeated() {
    return wins > 0;
  }

  Rivalry after(boolean won) {
    return won
        ? new Rivalry(unlocked, IntMath.saturatedAdd(wins, 1), losses)
        : new Rivalry(unlocked, wins, IntMath.saturatedAdd(losses, 1));
  }

  Rivalry opened() {
    return new Rivalry(true, wins, losses);
  }
}
