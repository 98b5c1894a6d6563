package dev.azar.script;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The values that a script's conditions can tell apart, which is what keeps its check finite. */
final class TestedValues {
  private final SortedMap<String, SortedSet<Integer>> telling = new TreeMap<>();
  private final Set<String> lowered = new LinkedHashSet<>();

  TestedValues(Script script) {
    for (Scene scene : script.scenes()) {
      scene.conditions().forEach(condition -> condition.comparisons().forEach(this::note));
      scene.allEffects().stream()
          .filter(effect -> effect.verb().equals("add") && effect.valueAfter(0) < 0)
          .forEach(effect -> lowered.add(effect.words().get(0)));
    }
  }

  /** Each name that is read, with a value on either side of each of its comparisons. */
  SortedMap<String, SortedSet<Integer>> tellingValues() {
    return telling;
  }

  /** Forgets flags that nothing reads, and stops rising counters past their last comparison. */
  Memory essence(Memory memory) {
    Memory kept = memory;
    for (Map.Entry<String, Integer> flag : memory.flags().entrySet()) {
      SortedSet<Integer> values = telling.get(flag.getKey());
      if (values == null) {
        kept = kept.with(flag.getKey(), 0);
      } else if (flag.getValue() > values.last() && !lowered.contains(flag.getKey())) {
        kept = kept.with(flag.getKey(), values.last());
      }
    }
    return kept;
  }

  private void note(Comparison comparison) {
    SortedSet<Integer> values =
        telling.computeIfAbsent(comparison.name(), name -> new TreeSet<>(List.of(0)));
    int number = comparison.number();
    for (int below = number - 1; below <= number; below++) {
      // Nothing counts below 0 unless a condition says so.
      if (comparison.holds(below) != comparison.holds(below + 1L) && (below >= 0 || number < 0)) {
        values.add(below);
        values.add(below + 1);
      }
    }
  }
}
