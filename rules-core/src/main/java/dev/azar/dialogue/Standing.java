package dev.azar.dialogue;

import com.google.common.collect.ImmutableList;
import dev.azar.quest.QuestLog;
import dev.azar.script.Memory;
import java.util.Optional;

/**
 * Where a player stands with everyone: what a server saves, and a client holds a copy of.
 *
 * @param turn how many messages have been accepted. The next must carry this number.
 * @param talk the conversation under way
 */
public record Standing(QuestLog log, Memory memory, long turn, Optional<Talk> talk) {
  /** A new player's. */
  public static final Standing NEW =
      new Standing(QuestLog.EMPTY, Memory.EMPTY, 0, Optional.empty());

  /**
   * A place in a conversation, by ids alone, so that it outlives edits.
   *
   * @param layers those that held as it opened. They stay until it ends, so no scene can vanish.
   */
  public record Talk(String person, ImmutableList<String> layers, String scene) {}

  /** The same, after something else has changed the quests. */
  public Standing with(QuestLog changed) {
    return new Standing(changed, memory, turn, talk);
  }
}
