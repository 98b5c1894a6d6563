package dev.azar.cue;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A recording's words as a function of its clock, so that they cannot drift from the voice.
 *
 * <pre>{@code
 * String shown = subtitles.wordsAt(player.positionMillis());
 * }</pre>
 *
 * @param captions in order of time
 */
public record Subtitles(ImmutableList<Caption> captions) {
  private static final ImmutableSet<Character.UnicodeScript> UNSPACED =
      ImmutableSet.of(
          Character.UnicodeScript.HAN,
          Character.UnicodeScript.HIRAGANA,
          Character.UnicodeScript.KATAKANA,
          Character.UnicodeScript.THAI,
          Character.UnicodeScript.LAO,
          Character.UnicodeScript.KHMER,
          Character.UnicodeScript.MYANMAR);

  /** A word with the space before it, if it has one. It may take no time at all. */
  public record Word(String text, long fromMillis, long untilMillis) {
    /** Checks that it does not end before it starts. */
    public Word {
      checkArgument(fromMillis <= untilMillis, "\"%s\" ends before it starts", text.strip());
    }
  }

  /** Words that are on screen together. */
  public record Caption(ImmutableList<Word> words) {
    /** Checks that there are words, and that none starts before the one before it. */
    public Caption {
      checkArgument(!words.isEmpty(), "a caption needs a word");
      checkArgument(
          Comparators.isInOrder(words, Comparator.comparingLong(Word::fromMillis)),
          "the words are not in order of time");
    }

    /**
     * Makes words of a recogniser's pieces: one with no space before it, as in {@code
     * impulsar|-los}, joins the word before, except in scripts that are written without spaces.
     */
    public static Caption ofPieces(List<Word> pieces) {
      List<Word> words = new ArrayList<>();
      for (Word piece : pieces) {
        if (words.isEmpty() || startsAWord(piece.text())) {
          words.add(piece);
        } else {
          Word stem = words.remove(words.size() - 1);
          words.add(
              new Word(
                  stem.text() + piece.text(),
                  stem.fromMillis(),
                  Math.max(stem.untilMillis(), piece.untilMillis())));
        }
      }
      return new Caption(ImmutableList.copyOf(words));
    }

    /** Gives each word of a text an equal share of a span, for a recording with no word timings. */
    public static Caption spread(String text, long fromMillis, long untilMillis) {
      List<String> words =
          Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(text);
      long span = untilMillis - fromMillis;
      return new Caption(
          IntStream.range(0, words.size())
              .mapToObj(
                  i ->
                      new Word(
                          " " + words.get(i),
                          fromMillis + span * i / words.size(),
                          fromMillis + span * (i + 1) / words.size()))
              .collect(toImmutableList()));
    }

    /** When its first word starts. */
    public long fromMillis() {
      return words.get(0).fromMillis();
    }

    /** When all its words have ended. */
    public long untilMillis() {
      return words.stream().mapToLong(Word::untilMillis).max().orElseThrow();
    }

    /** All its words. */
    public String text() {
      return words.stream().map(Word::text).collect(joining()).strip();
    }
  }

  /** How long a caption stays after its last word, unless the next one starts. */
  private static final int LINGER_MILLIS = 1000;

  /** Checks that the captions are in order. */
  public Subtitles {
    checkArgument(
        Comparators.isInOrder(captions, Comparator.comparingLong(Caption::fromMillis)),
        "the captions are not in order of time");
  }

  /** The present caption as far as the word being spoken, which shows whole from its start. */
  public String wordsAt(long millis) {
    return begun(millis).map(Word::text).collect(joining()).strip();
  }

  /** The present caption typed letter by letter, each word at the pace at which it is spoken. */
  public String typedAt(long millis) {
    return begun(millis).map(word -> typed(word, millis)).collect(joining()).strip();
  }

  /** All that is said. */
  public String text() {
    return captions.stream().map(Caption::text).collect(joining(" "));
  }

  private Stream<Word> begun(long millis) {
    return captions.reverse().stream()
        .filter(caption -> caption.fromMillis() <= millis)
        .limit(1)
        .filter(caption -> millis < caption.untilMillis() + LINGER_MILLIS)
        .flatMap(caption -> caption.words().stream())
        .filter(word -> word.fromMillis() <= millis);
  }

  private static String typed(Word word, long millis) {
    String text = word.text();
    if (millis >= word.untilMillis() || text.isBlank()) {
      return text;
    }
    int start = text.length() - text.stripLeading().length();
    long letters = text.codePointCount(start, text.length());
    long done =
        1 + letters * (millis - word.fromMillis()) / (word.untilMillis() - word.fromMillis());
    return text.substring(0, text.offsetByCodePoints(start, (int) done));
  }

  private static boolean startsAWord(String piece) {
    return !piece.isEmpty()
        && (Character.isWhitespace(piece.charAt(0))
            || UNSPACED.contains(Character.UnicodeScript.of(piece.codePointAt(0))));
  }
}
