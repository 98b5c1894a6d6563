package dev.azar.voyage;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.cue.Subtitles;
import dev.azar.kernel.Faults;
import java.util.Comparator;
import java.util.List;

/**
 * The word timings of a line of dialogue, in milliseconds from the start of its recording.
 *
 * @param id names the recording
 * @param line the line as it is said, without its speaker
 * @param starts when each word starts; it lasts until the next
 * @param end when the last word ends
 */
public record VoicedLine(String id, String line, ImmutableList<Integer> starts, int end) {
  /** Checks that each word has a time, in order. */
  public VoicedLine {
    int words = wordsOf(line).size();
    new Faults()
        .check(words > 0, "line", "has no words. Copy the line from its conversation.")
        .check(
            starts.size() == words,
            "starts",
            "has %s times for %s words. Give each word one.",
            starts.size(),
            words)
        .check(
            Comparators.isInOrder(
                Iterables.concat(List.of(0), starts, List.of(end)),
                Comparator.<Integer>naturalOrder()),
            "starts",
            "must rise from 0 to the end, at %s. Put the times in order.",
            end)
        .throwIfAny();
  }

  /** Its words as a function of the recording's clock. */
  public Subtitles subtitles() {
    List<String> words = wordsOf(line);
    ImmutableList.Builder<Subtitles.Word> timed = ImmutableList.builder();
    for (int i = 0; i < words.size(); i++) {
      timed.add(
          new Subtitles.Word(
              " " + words.get(i), starts.get(i), i + 1 < words.size() ? starts.get(i + 1) : end));
    }
    return new Subtitles(ImmutableList.of(new Subtitles.Caption(timed.build())));
  }

  private static List<String> wordsOf(String line) {
    return Splitter.on(' ').omitEmptyStrings().splitToList(line);
  }
}
