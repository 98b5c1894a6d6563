package dev.azar.data.cue;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import dev.azar.cue.Subtitles.Word;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a recogniser wrote, in one shape whichever tool wrote it. Times are in milliseconds.
 *
 * @param text all that is said, if the file gives it
 * @param words those that are listed outside any segment
 */
record WhisperLayout(String text, List<Segment> segments, List<Word> words) {
  private static final long MOST_MILLIS = 10_000_000_000L;

  /** A stretch of speech, with its words if it lists them. */
  record Segment(String text, long from, long until, List<Word> words) {}

  static WhisperLayout read(InputFile file) {
    JsonNode root = Json.readTree(file);
    String text = composed(root.path("text"));
    String key =
        Stream.of("segments", "transcription", "chunks", "words")
            .filter(name -> root.path(name).isArray())
            .findFirst()
            .orElse("");
    JsonNode list = key.isEmpty() ? root : root.path(key);
    if (key.isEmpty() && !root.path(0).isObject()) {
      throw new BadInputException(
          file.name() + ": it has no list of \"segments\". Expected Whisper's JSON output.");
    }
    if (key.equals("words") || (key.equals("chunks") && areSingleWords(list))) {
      return new WhisperLayout(text, List.of(), at(file, key, () -> words(list, 0)));
    }
    List<Segment> segments = new ArrayList<>();
    for (JsonNode segment : list) {
      segments.add(at(file, key + "[" + segments.size() + "]", () -> segment(segment)));
    }
    List<Word> words = at(file, "words", () -> words(root.path("words"), 0));
    if (segments.isEmpty() && words.isEmpty() && !text.isBlank()) {
      throw new BadInputException(
          file.name() + ": it has a text, but no times. Transcribe it with timestamps.");
    }
    return new WhisperLayout(text, segments, words);
  }

  private static <T> T at(InputFile file, String place, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(file.name() + ": " + place + ": " + e.getMessage() + ".", e);
    }
  }

  /** The transformers pipeline lists either words or segments under one key. */
  private static boolean areSingleWords(JsonNode chunks) {
    return !chunks.isEmpty()
        && chunks
            .valueStream()
            .map(chunk -> chunk.path("text").asText().strip())
            .noneMatch(CharMatcher.whitespace()::matchesAnyOf);
  }

  private static Segment segment(JsonNode segment) {
    long from = hasTimes(segment) ? from(segment) : 0;
    List<Word> words =
        segment.has("offsets")
            ? tokens(segment.path("tokens"))
            : words(segment.path("words"), from);
    if (!words.isEmpty()) {
      return new Segment(composed(segment.path("text")), from, from, words);
    }
    String text = text(segment, "text");
    return text.isBlank()
        ? new Segment(text, from, from, words)
        : new Segment(text, from(segment), Math.max(from, until(segment)), words);
  }

  /** The tokens of whisper.cpp can be markers or parts of a letter, so they only time the text. */
  private static List<Word> tokens(JsonNode tokens) {
    List<JsonNode> spoken =
        tokens
            .valueStream()
            .filter(token -> hasTimes(token) && !token.path("text").asText().startsWith("[_"))
            .toList();
    return words(spoken, 0).stream()
        .map(word -> new Word(word.text().strip(), word.fromMillis(), word.untilMillis()))
        .toList();
  }

  private static List<Word> words(Iterable<JsonNode> listed, long start) {
    List<Word> words = new ArrayList<>();
    Word last = new Word("", 0, start);
    for (JsonNode word : listed) {
      String text = text(word, word.has("text") && !word.has("word") ? "text" : "word");
      if (hasTimes(word)) {
        // Timings are estimates and can step back a little; the order of the words is certain.
        long from = Math.max(last.fromMillis(), from(word));
        last = new Word(text, from, Math.max(from, until(word)));
      } else {
        // WhisperX gives no times to a word that it cannot align, such as a numeral.
        last = new Word(text, last.untilMillis(), last.untilMillis());
      }
      words.add(last);
    }
    return words;
  }

  private static boolean hasTimes(JsonNode owner) {
    return owner.has("start") || owner.has("end") || owner.has("offsets") || owner.has("timestamp");
  }

  private static long from(JsonNode owner) {
    return time(owner, "start", "from", 0);
  }

  /** The transformers pipeline gives no end to speech that the recording cuts off. */
  private static long until(JsonNode owner) {
    return owner.path("timestamp").path(1).isNull() ? from(owner) : time(owner, "end", "to", 1);
  }

  private static long time(JsonNode owner, String key, String offset, int index) {
    if (owner.has("offsets")) {
      return millis(owner.path("offsets").path(offset), offset, 1);
    }
    return owner.path("timestamp").isArray()
        ? millis(owner.path("timestamp").path(index), "timestamp", 1000)
        : millis(owner.path(key), key, 1000);
  }

  private static long millis(JsonNode time, String key, int millisInUnit) {
    double value = (time.isNumber() || time.isTextual() ? time.asDouble(-1) : -1) * millisInUnit;
    checkArgument(
        !(value > MOST_MILLIS),
        "the time %s under \"%s\" is past the limit of 10 million seconds",
        time,
        key);
    checkArgument(
        value >= 0,
        "expected %s from the recording's start under \"%s\", but found %s",
        millisInUnit == 1 ? "milliseconds" : "seconds",
        key,
        time.isMissingNode() ? "nothing" : time);
    return Math.round(value);
  }

  private static String text(JsonNode owner, String key) {
    checkArgument(owner.path(key).isTextual(), "expected text under \"%s\"", key);
    return composed(owner.path(key));
  }

  /** Some systems save an accent apart from its letter, and it would be typed apart. */
  private static String composed(JsonNode text) {
    return Normalizer.normalize(text.asText(""), Normalizer.Form.NFC);
  }
}
