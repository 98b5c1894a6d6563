package dev.azar.cue;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The line of a script that an improvised take is most likely a reading of.
 *
 * @param index the line's place in the script, from 0
 * @param likeness from 0 to 1: the Dice coefficient of their three-letter runs, without case,
 *     accents, spaces or punctuation. So words may be reordered, misheard or split differently.
 */
public record Take(int index, String line, double likeness) {
  private static final int RUN = 3;

  /** The best line, the first among equals; empty if none has anything in common with the take. */
  public static Optional<Take> match(String spoken, List<String> script) {
    Multiset<String> heard = runs(spoken);
    return IntStream.range(0, script.size())
        .mapToObj(i -> new Take(i, script.get(i), likeness(heard, runs(script.get(i)))))
        .filter(take -> take.likeness() > 0)
        .reduce((best, next) -> next.likeness() > best.likeness() ? next : best);
  }

  private static double likeness(Multiset<String> one, Multiset<String> other) {
    return 2.0 * Multisets.intersection(one, other).size() / Math.max(1, one.size() + other.size());
  }

  private static Multiset<String> runs(String text) {
    // The padding gives a run to a line as short as "No".
    String letters = " " + Names.folded(text) + " ";
    return IntStream.rangeClosed(RUN, letters.length())
        .mapToObj(end -> letters.substring(end - RUN, end))
        .collect(ImmutableMultiset.toImmutableMultiset());
  }
}
