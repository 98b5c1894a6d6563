package dev.azar.data.cue;

import com.google.common.collect.ImmutableList;
import dev.azar.cue.Subtitles;
import dev.azar.cue.Subtitles.Caption;
import dev.azar.cue.Subtitles.Word;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.cue.WhisperLayout.Segment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads the JSON that Whisper and its kin write: the hosted API, whisper.cpp, whisper-timestamped,
 * the transformers pipeline, and a plain list of segments.
 *
 * <pre>{@code
 * Subtitles subtitles = WhisperFile.read(InputFile.named("take.json"), System.err::println);
 * }</pre>
 */
public final class WhisperFile {
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!…。？！][\"'”’»)」]?$");
  private static final int PAUSE_MILLIS = 1000;

  private final List<Caption> captions = new ArrayList<>();
  private final Deque<Word> loose;
  private int untimed;
  private int unplaced;

  private WhisperFile(List<Word> loose) {
    this.loose = new ArrayDeque<>(loose);
  }

  /**
   * The file's segments as captions. One with no word timings has its words spread evenly, with a
   * warning. A file with words and no segments gives a caption for each sentence. A file that is
   * not Whisper's gives a {@link BadInputException}.
   */
  public static Subtitles read(InputFile file, Consumer<String> warnings) {
    WhisperLayout layout = WhisperLayout.read(file);
    WhisperFile reader = new WhisperFile(layout.words());
    List<Segment> segments = layout.segments();
    for (int i = 0; i < segments.size(); i++) {
      reader.add(
          segments.get(i), i + 1 < segments.size() ? segments.get(i + 1).from() : Long.MAX_VALUE);
    }
    if (segments.isEmpty() && !layout.words().isEmpty()) {
      reader.addBySentence(reader.spelled(layout.text(), layout.words()).words());
    }
    if (reader.untimed > 0) {
      warnings.accept(
          (file.name() + ": " + reader.untimed + " of " + segments.size())
              + " segments have no word timings, so their words are spread evenly. Transcribe with --word_timestamps True.");
    }
    if (reader.unplaced > 0) {
      warnings.accept(
          (file.name() + ": the text lacks " + reader.unplaced + " of the timed words.")
              + " The text is what is shown, so correct that.");
    }
    if (reader.captions.isEmpty()) {
      warnings.accept(file.name() + ": nothing is said in it.");
    }
    return new Subtitles(
        ImmutableList.sortedCopyOf(Comparator.comparingLong(Caption::fromMillis), reader.captions));
  }

  private void add(Segment segment, long nextFrom) {
    if (isSpaced(segment.words())) {
      captions.add(Caption.ofPieces(segment.words()));
      return;
    }
    List<Word> words = segment.words().isEmpty() ? takeLoose(segment, nextFrom) : segment.words();
    if (!words.isEmpty()) {
      captions.add(spelled(segment.text(), words));
    } else if (!segment.text().isBlank()) {
      captions.add(Caption.spread(segment.text(), segment.from(), segment.until()));
      untimed++;
    }
  }

  /**
   * Hosted Whisper lists the words beside the segments, and their times overlap the segments' ends.
   * So the text says which words are a segment's, and the time decides only where it does not.
   */
  private List<Word> takeLoose(Segment segment, long nextFrom) {
    TimedText text = new TimedText(segment.text());
    List<Word> words = new ArrayList<>();
    while (!loose.isEmpty()) {
      Word word = loose.getFirst();
      boolean belongsLater = nextFrom != Long.MAX_VALUE && text.isUsedUp();
      if (!text.continuesWith(word) && (belongsLater || word.fromMillis() >= nextFrom)) {
        break;
      }
      text.place(word);
      words.add(loose.removeFirst());
    }
    return words;
  }

  /** Some tools strip words of their spaces and signs, which only the text then has. */
  private Caption spelled(String whole, List<Word> words) {
    TimedText text = new TimedText(whole);
    words.forEach(text::place);
    List<Word> pieces = text.pieces();
    if (!pieces.isEmpty()) {
      unplaced += text.unplaced();
      return Caption.ofPieces(pieces);
    }
    String space = isSpaced(words) ? "" : " ";
    return Caption.ofPieces(
        words.stream()
            .map(word -> new Word(space + word.text(), word.fromMillis(), word.untilMillis()))
            .toList());
  }

  private void addBySentence(ImmutableList<Word> words) {
    int first = 0;
    for (int next = 1; next <= words.size(); next++) {
      Word last = words.get(next - 1);
      if (next == words.size()
          || SENTENCE_END.matcher(last.text()).find()
          || words.get(next).fromMillis() - last.untilMillis() >= PAUSE_MILLIS) {
        captions.add(new Caption(words.subList(first, next)));
        first = next;
      }
    }
  }

  private static boolean isSpaced(List<Word> words) {
    return words.stream().anyMatch(word -> word.text().startsWith(" "));
  }
}
