package dev.azar.script;

import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * What scripts remember of one player. Many scripts may share it.
 *
 * @param flags the flags that are not 0
 * @param spent the once-only choices already picked, each as {@code script/scene/choice}
 */
public record Memory(PSortedMap<String, Integer> flags, PSortedSet<String> spent) {
  /** The memory of a new player. */
  public static final Memory EMPTY = new Memory(TreePMap.empty(), TreePSet.empty());

  /** The value of a flag; 0 if it was never set. */
  public int flag(String name) {
    return flags.getOrDefault(name, 0);
  }

  /** This memory with a flag at this value. */
  public Memory with(String name, int value) {
    return new Memory(value == 0 ? flags.minus(name) : flags.plus(name, value), spent);
  }

  Memory spending(String choice) {
    return new Memory(flags, spent.plus(choice));
  }
}
