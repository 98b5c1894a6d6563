package dev.azar.data.cue;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import dev.azar.cue.Subtitles;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import java.util.ArrayList;
import java.util.Comparator;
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
    JsonNode segments = parse(file).path("segments");
    if (!segments.isArray()) {
      throw new BadInputException(
          file.name() + ": it has no list of \"segments\". Expected Whisper's JSON output.");
    }
    List<Subtitles.Caption> captions = new ArrayList<>();
    int untimed = 0;
    for (int i = 0; i < segments.size(); i++) {
      JsonNode segment = segments.get(i);
      try {
        if (!segment.path("words").isEmpty()) {
          captions.add(Subtitles.Caption.ofPieces(pieces(segment)));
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

  private static JsonNode parse(InputFile file) {
    String text = file.readText();
    try {
      return Json.read(text, JsonNode.class);
    } catch (BadInputException e) {
      throw new BadInputException(file.name() + ": " + e.getMessage(), e);
    }
  }

  private static List<Subtitles.Word> pieces(JsonNode segment) {
    // Some tools trim every word. Then the segment's text tells which pieces had no space.
    boolean trimmed =
        Streams.stream(segment.path("words")).noneMatch(word -> text(word, "word").startsWith(" "));
    String whole = segment.path("text").asText("");
    List<Subtitles.Word> pieces = new ArrayList<>();
    int read = 0;
    long latest = 0;
    for (JsonNode word : segment.path("words")) {
      String text = text(word, "word");
      if (trimmed) {
        boolean attached = read > 0 && whole.startsWith(text, read);
        read = Math.max(read, whole.indexOf(text, read) + text.length());
        text = attached ? text : " " + text;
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
    return owner.path(key).asText();
  }

  private static long millis(JsonNode owner, String key) {
    JsonNode seconds = owner.path(key);
    checkArgument(
        seconds.isNumber() && seconds.asDouble() >= 0 && seconds.asDouble() <= MOST_SECONDS,
        "expected seconds from the recording's start under \"%s\", but found %s",
        key,
        seconds.isMissingNode() ? "nothing" : seconds);
    return Math.round(seconds.asDouble() * 1000);
  }
}
