package dev.azar.script;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import dev.azar.kernel.InvalidValueException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * The dead-end check: it proves that a script can always still end, or shows the path into a trap.
 *
 * <pre>{@code
 * ScriptCheck.deadEndWhateverHolds(script)
 *     .ifPresent(trap -> faults.add(script.pathOf(trap.scene()), trap.toString()));
 * }</pre>
 *
 * <p>A script of over 200,000 states is refused with an {@link InvalidValueException}.
 */
public final class ScriptCheck {
  private static final Host<ImmutableMap<String, Integer>> ASSUMED =
      new Host<>() {
        @Override
        public long fact(ImmutableMap<String, Integer> values, String name) {
          return requireNonNull(values.get(name));
        }

        @Override
        public ImmutableMap<String, Integer> apply(
            ImmutableMap<String, Integer> values, Effect effect) {
          return values;
        }
      };

  private ScriptCheck() {}

  /**
   * Walks every state of a script that is played once, from an empty memory, such as a campaign.
   * Worlds are told apart by {@code equals}, so keep in them only what facts depend on.
   */
  public static <W> Survey survey(Script script, Host<W> host, W world) {
    StateSearch<W> walk = new StateSearch<>(script, host);
    walk.startFrom(Memory.EMPTY, world, ImmutableList.of());
    return walk.finish(false);
  }

  /**
   * Finds a trap in a script that may begin at any time and again and again, such as a
   * conversation: with any flags, with any facts (which stay as they are while it runs), and until
   * its once-only choices run out. It takes linear time if every scene has a sure way out.
   */
  public static Optional<DeadEnd> deadEndWhateverHolds(Script script) {
    SureExits exits = new SureExits(script);
    if (exits.areEverywhere()) {
      return Optional.empty();
    }
    Script simple = exits.simplified();
    SortedMap<String, SortedSet<Integer>> telling = new TestedValues(simple).tellingValues();
    StateSearch.checkSize(
        telling.values().stream().mapToLong(Set::size).reduce(1, LongMath::saturatedMultiply));
    List<String> names = List.copyOf(telling.keySet());
    StateSearch<ImmutableMap<String, Integer>> walk = new StateSearch<>(simple, ASSUMED);
    for (List<Integer> values :
        Lists.cartesianProduct(telling.values().stream().map(List::copyOf).toList())) {
      assume(names, values, walk);
    }
    return walk.finish(true).deadEnd();
  }

  private static void assume(
      List<String> names, List<Integer> values, StateSearch<ImmutableMap<String, Integer>> walk) {
    Memory memory = Memory.EMPTY;
    ImmutableMap.Builder<String, Integer> facts = ImmutableMap.builder();
    ImmutableList.Builder<String> given = ImmutableList.builder();
    for (int i = 0; i < names.size(); i++) {
      given.add(names.get(i) + " = " + values.get(i));
      if (Condition.isFact(names.get(i))) {
        facts.put(names.get(i), values.get(i));
      } else {
        memory = memory.with(names.get(i), values.get(i));
      }
    }
    walk.startFrom(memory, facts.buildOrThrow(), given.build());
  }
}
