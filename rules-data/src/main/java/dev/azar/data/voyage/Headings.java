package dev.azar.data.voyage;

import com.fasterxml.jackson.core.JsonPointer;
import com.google.common.base.CharMatcher;
import dev.azar.data.InputFile;
import dev.azar.dialogue.Layer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where the layers and scenes of a faultless transcript begin, by JSON Pointer into their YAML. */
final class Headings {
  /** What the transcript's reader passes over at the start of a line. */
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u001A"));

  /** The conversation or a layer: its own place, its scenes', and those of its added choices. */
  private record Part(String place, List<String> scenes, List<String> additions) {
    Part(String place) {
      this(place, new ArrayList<>(), new ArrayList<>());
    }
  }

  private final List<Part> parts = new ArrayList<>();

  Headings(InputFile transcript) {
    parts.add(new Part(transcript.name()));
    List<String> lines = transcript.readText().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = BLANK.removeFrom(lines.get(i));
      String place = transcript.name() + ":" + (i + 1);
      Part part = parts.get(parts.size() - 1);
      boolean opensPart =
          part.scenes().isEmpty()
              && part.additions().isEmpty()
              && !line.isEmpty()
              && !line.startsWith("#");
      if (line.startsWith("===")) {
        parts.add(new Part(place));
      } else if (line.startsWith("==+")) {
        part.additions().add(place);
      } else if (line.startsWith("==") || opensPart) {
        part.scenes().add(place);
      }
    }
  }

  Map<String, String> ofConversation() {
    return of(parts.get(0), "");
  }

  Map<String, String> ofLayers(List<Layer> layers) {
    Map<String, String> places = new TreeMap<>();
    for (int i = 0; i < Math.min(layers.size(), parts.size() - 1); i++) {
      Part part = parts.get(i + 1);
      places.putAll(of(part, "/" + i));
      JsonPointer choices = JsonPointer.compile("/" + i + "/choices");
      List<String> scenes = layers.get(i).choices().keySet().asList();
      for (int j = 0; j < Math.min(scenes.size(), part.additions().size()); j++) {
        places.put(choices.appendProperty(scenes.get(j)).toString(), part.additions().get(j));
      }
    }
    return places;
  }

  private static Map<String, String> of(Part part, String pointer) {
    Map<String, String> places = new TreeMap<>();
    places.put(pointer, part.place());
    for (int i = 0; i < part.scenes().size(); i++) {
      places.put(pointer + "/scenes/" + i, part.scenes().get(i));
    }
    return places;
  }
}
