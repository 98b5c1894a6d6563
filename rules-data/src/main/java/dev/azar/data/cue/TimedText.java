package dev.azar.data.cue;

import com.google.common.base.CharMatcher;
import dev.azar.cue.Subtitles.Word;
import java.util.ArrayList;
import java.util.List;

/** Cuts a text into timed pieces, by finding a recogniser's words in it one after another. */
final class TimedText {
  /** How much text may lie between two words that are found. It keeps the search linear. */
  private static final int LONGEST_GAP = 200;

  private static final CharMatcher SPOKEN =
      CharMatcher.forPredicate(
          unit -> Character.isLetterOrDigit(unit) || Character.isSurrogate(unit));
  private static final CharMatcher SIGN = SPOKEN.negate();

  private record Cut(int index, Word word) {}

  private final String text;
  private final List<Cut> cuts = new ArrayList<>();
  private int read;
  private int nextSpoken;
  private int unplaced;

  TimedText(String text) {
    this.text = text;
    this.nextSpoken = SPOKEN.indexIn(text);
  }

  /** Whether words were found, and only signs are left. */
  boolean isUsedUp() {
    return !cuts.isEmpty() && nextSpoken < 0;
  }

  /** Whether this is the very next word. A piece that is only signs goes with the word before. */
  boolean continuesWith(Word word) {
    String letters = SIGN.trimFrom(word.text());
    return letters.isEmpty() ? !cuts.isEmpty() : isAt(nextSpoken, letters);
  }

  /** Gives this word's time to its place in the rest of the text, if it has one. */
  void place(Word word) {
    String letters = SIGN.trimFrom(word.text());
    if (letters.isEmpty()) {
      return;
    }
    int found = find(letters);
    if (found < 0) {
      unplaced++;
      return;
    }
    int space = CharMatcher.whitespace().lastIndexIn(text.substring(read, found));
    cuts.add(new Cut(cuts.isEmpty() ? 0 : space < 0 ? found : read + space, word));
    read = found + letters.length();
    nextSpoken = SPOKEN.indexIn(text, read);
  }

  /** How many words were not found. */
  int unplaced() {
    return unplaced;
  }

  /** The whole text in pieces; none if no word was found. */
  List<Word> pieces() {
    List<Word> pieces = new ArrayList<>();
    for (int i = 0; i < cuts.size(); i++) {
      Cut cut = cuts.get(i);
      int end = i + 1 < cuts.size() ? cuts.get(i + 1).index() : text.length();
      pieces.add(
          new Word(
              text.substring(cut.index(), end), cut.word().fromMillis(), cut.word().untilMillis()));
    }
    return pieces;
  }

  private int find(String letters) {
    int end = nextSpoken < 0 ? -1 : Math.min(text.length(), nextSpoken + LONGEST_GAP);
    for (int index = nextSpoken; index < end; index++) {
      if (isAt(index, letters) && (index == nextSpoken || canStartAWord(index))) {
        return index;
      }
    }
    return -1;
  }

  private boolean canStartAWord(int index) {
    char before = text.charAt(index - 1);
    return SIGN.matches(before) || Character.isIdeographic(before);
  }

  private boolean isAt(int index, String letters) {
    return text.regionMatches(true, index, letters, 0, letters.length());
  }
}
