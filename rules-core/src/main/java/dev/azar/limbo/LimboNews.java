package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.kernel.Game;
import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/** What a player is told. None of it holds an account, or where a living player is. */
public sealed interface LimboNews {
  /** The session is open until then. */
  record SignedIn(long expiresAtMillis) implements LimboNews {}

  /** The session is over. */
  record SessionExpired() implements LimboNews {}

  /** A run has begun. Its Echo will have the same id. */
  record RunBegan(long run) implements LimboNews {}

  /** The run is over, by death or else abandoned. */
  record RunEnded(long run, boolean died) implements LimboNews {}

  /** Someone has died. */
  record BellRang(String name, int circle) implements LimboNews {}

  /** What the node is. */
  record NodeDrawn(int node, NodeKind kind) implements LimboNews {}

  /** A player's Echo, which can be thanked by its id. */
  record EchoHeard(long echo, String name, int circle, String text, int thanks)
      implements LimboNews {}

  /** An ownerless voice. It has no id, since there is nobody to thank. */
  record VoiceHeard(String signature, String text, String notice) implements LimboNews {}

  /** The thanks was counted, and the Echo now has so many. */
  record Thanked(long echo, int thanks) implements LimboNews {}

  /** The epitaph was replaced. */
  record Rewritten(long echo, String text) implements LimboNews {}

  /** A player's lost soul, at the finder's level. */
  record SoulFound(String name, String epitaph, Creature creature) implements LimboNews {}

  /** An orphan, at the finder's level. */
  record OrphanFound(String signature, String epitaph, Creature creature) implements LimboNews {}

  /** The host adds the creature to the party: at the place released, or else at the end. */
  record Adopted(Creature creature, OptionalInt released) implements LimboNews {}

  /** The soul is at rest; the host pays the reward. */
  record LaidToRest(int reward) implements LimboNews {}

  /** The soul or orphan was left. */
  record SoulLeft() implements LimboNews {}

  /** The player is in the queue. */
  record Queued() implements LimboNews {}

  /** The player is back at the gate. */
  record LeftQueue() implements LimboNews {}

  /** A spectre is on offer, under a dead player's name if {@code real}. The wait goes on. */
  record SpectreOffered(String name, boolean real, int level) implements LimboNews {}

  /** A fight has begun, with both teams at this level. */
  record FightBegan(long bout, Seat seat, String rival, boolean spectre, int level)
      implements LimboNews {}

  /** The player is to choose among these actions, before the deadline. */
  record Prompted(long bout, int number, ImmutableList<String> legal, long deadlineMillis)
      implements LimboNews {}

  /** Time ran out, and this action was played. */
  record TimedOut(String action) implements LimboNews {}

  /** What the player saw of a step of the fight, as the fight's {@link Game#tell} words it. */
  record Narrated(ImmutableList<String> lines) implements LimboNews {}

  /**
   * The fight is over and the node resolved. The host adds both figures to the player's own.
   *
   * @param reason the fight's own, or {@code surrender} or {@code restart}
   */
  record FightEnded(Ending ending, String reason, int playersDefeated, int pay)
      implements LimboNews {}

  /** How a fight ended for one player. */
  enum Ending {
    /** A win. */
    WON,
    /** A loss, which does not kill. */
    LOST,
    /** Nobody won. */
    UNDECIDED
  }
}
