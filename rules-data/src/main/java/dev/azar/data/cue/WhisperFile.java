package dev.azar.data.cue;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import dev.azar.cue.Subtitles;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads the JSON that Whisper and its kin write.
 *
 * <pre>{@code
 * Subtitles subtitles = WhisperFile.read(InputFile.named("take.json"), System.err::println);
 * }</pre>
 */
public final class WhisperFile {
  private static final double MOST_SECONDS = 1e7;

  private WhisperFile() {}

  /**
   * The file's segments as captions. One with no word timings has its words spread evenly, with a
   * warning. A file that is not Whisper's gives a {@link BadInputException}.
   */
  public static Subtitles read(InputFile file, Consumer<String> warnings) {
    JsonNode root = Json.readTree(file);
    JsonNode segments = root.path("segments");
    if (!segments.isArray()) {
      throw new BadInputException(
          file.name() + ": it has no list of \"segments\". Expected Whisper's JSON output.");
    }
    List<Subtitles.Caption> captions = new ArrayList<>();
    Deque<JsonNode> loose = new ArrayDeque<>(ImmutableList.copyOf(root.path("words")));
    int untimed = 0;
    for (int i = 0; i < segments.size(); i++) {
      JsonNode segment = segments.get(i);
      try {
        List<JsonNode> words =
            segment.path("words").isEmpty()
                ? takeBefore(segments.path(i + 1), loose)
                : ImmutableList.copyOf(segment.path("words"));
        if (!words.isEmpty()) {
          captions.add(Subtitles.Caption.ofPieces(pieces(words, segment)));
        } else if (!text(segment, "text").isBlank()) {
          captions.add(
              Subtitles.Caption.spread(
                  text(segment, "text"), millis(segment, "start"), millis(segment, "end")));
          untimed++;
        }
      } catch (IllegalArgumentException e) {
        throw new BadInputException(
            file.name() + ": segments[" + i + "]: " + e.getMessage() + ".", e);
      }
    }
    if (untimed > 0) {
      warnings.accept(
          file.name()
              + ": "
              + untimed
              + " of "
              + segments.size()
              + " segments have no word timings, so their words are spread evenly. Transcribe with --word_timestamps True.");
    }
    captions.sort(Comparator.comparingLong(Subtitles.Caption::fromMillis));
    return new Subtitles(ImmutableList.copyOf(captions));
  }

  /** Hosted Whisper lists the words beside the segments. Takes those that begin before the next. */
  private static List<JsonNode> takeBefore(JsonNode nextSegment, Deque<JsonNode> loose) {
    double until = nextSegment.path("start").asDouble(Double.POSITIVE_INFINITY);
    List<JsonNode> words = new ArrayList<>();
    while (!loose.isEmpty() && loose.getFirst().path("start").asDouble() < until) {
      words.add(loose.removeFirst());
    }
    return words;
  }

  private static List<Subtitles.Word> pieces(List<JsonNode> words, JsonNode segment) {
    String whole = composed(segment.path("text"));
    // Some tools trim every word. Then the segment's text tells which pieces had no space.
    boolean trimmed = words.stream().noneMatch(word -> text(word, "word").startsWith(" "));
    List<Subtitles.Word> pieces = new ArrayList<>();
    int read = 0;
    long latest = 0;
    for (JsonNode word : words) {
      String text = text(word, "word");
      if (trimmed) {
        boolean attached = read > 0 && whole.startsWith(text, read);
        read = Math.max(read, whole.indexOf(text, read) + text.length());
        text = attached ? text : " " + text;
      }
      // WhisperX gives no times to a word that it cannot align, such as a numeral.
      if (!word.has("start") && !word.has("end")) {
        latest =
            pieces.isEmpty()
                ? millis(segment, "start")
                : pieces.get(pieces.size() - 1).untilMillis();
        pieces.add(new Subtitles.Word(text, latest, latest));
        continue;
      }
      Subtitles.Word timed = new Subtitles.Word(text, millis(word, "start"), millis(word, "end"));
      // Timings are estimates and can step back a little; the order of the words is certain.
      latest = Math.max(latest, timed.fromMillis());
      pieces.add(new Subtitles.Word(text, latest, Math.max(latest, timed.untilMillis())));
    }
    return pieces;
  }

  private static String text(JsonNode owner, String key) {
    checkArgument(owner.path(key).isTextual(), "expected text under \"%s\"", key);
    return composed(owner.path(key));
  }

  /** Some systems save an accent apart from its letter, and it would be typed apart. */
  private static String composed(JsonNode text) {
    return Normalizer.normalize(text.asText(""), Normalizer.Form.NFC);
  }

  private static long millis(JsonNode owner, String key) {
    JsonNode seconds = owner.path(key);
    double value = seconds.isNumber() || seconds.isTextual() ? seconds.asDouble(-1) : -1;
    checkArgument(
        value >= 0 && value <= MOST_SECONDS,
        "expected seconds from the recording's start under \"%s\", but found %s",
        key,
        seconds.isMissingNode() ? "nothing" : seconds);
    return Math.round(value * 1000);
  }
}
