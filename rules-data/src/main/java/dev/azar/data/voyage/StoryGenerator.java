package dev.azar.data.voyage;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.dialogue.Transcript;
import dev.azar.data.pack.Documents;
import dev.azar.data.pack.PackGenerator;
import dev.azar.dialogue.DialoguePack;
import dev.azar.quest.Quest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Generates a fishing pack's quests from {@code quests.csv} or {@code quests/*.csv}, and its
 * conversations and layers from {@code transcripts/PERSON.txt}. Other sources are left alone.
 */
public final class StoryGenerator implements PackGenerator {
  private static final Pattern SHEET = Pattern.compile("(quests(?:/.+)?)\\.(?i:csv)");
  private static final Pattern TRANSCRIPT = Pattern.compile("transcripts/([^/]+)\\.(?i:txt)");

  /** The keys whose defaults are left out, to keep the files readable. */
  private static final ImmutableMap<String, String> DEFAULTS =
      ImmutableMap.of(
          "once", "false", "disabled", "false", "priority", "0", "offer", "", "thanks", "");

  /** The registration. */
  public StoryGenerator() {}

  @Override
  public String name() {
    return "fishing";
  }

  @Override
  public ImmutableSortedMap<String, String> generate(
      ImmutableSortedMap<String, InputFile> sources) {
    SortedMap<String, Object> files = new TreeMap<>();
    List<String> faults = new ArrayList<>();
    sources.forEach(
        (path, file) -> {
          try {
            read(path, file, files);
          } catch (BadInputException e) {
            faults.add(e.getMessage());
          }
        });
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("\n", faults));
    }
    ObjectMapper stored = Json.newMapper();
    ObjectMapper yaml =
        new ObjectMapper(
            YAMLFactory.builder()
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .disable(YAMLGenerator.Feature.SPLIT_LINES)
                .build());
    return ImmutableSortedMap.copyOfSorted(
        Maps.transformValues(files, content -> write(yaml, stored.valueToTree(content))));
  }

  private static void read(String path, InputFile file, Map<String, Object> files) {
    Matcher name = SHEET.matcher(path);
    if (name.matches()) {
      files.put(name.group(1) + ".yaml", Documents.readRows(file, Quest.class));
    } else if (name.usePattern(TRANSCRIPT).matches()) {
      DialoguePack said = Transcript.read(name.group(1), file);
      said.conversations().forEach(base -> files.put("conversations/" + base.id() + ".yaml", base));
      if (!said.layers().isEmpty()) {
        files.put("layers/" + name.group(1) + ".yaml", said.layers());
      }
    }
  }

  private static String write(ObjectMapper yaml, JsonNode tree) {
    prune(tree);
    try {
      return yaml.writeValueAsString(tree);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException("a tree of text is always YAML", e);
    }
  }

  private static void prune(JsonNode node) {
    node.forEach(StoryGenerator::prune);
    // A choice's condition has a default, and a layer's has none.
    boolean isChoice = node.has("to");
    node.properties()
        .removeIf(
            field ->
                field.getValue().isContainerNode()
                    ? field.getValue().isEmpty()
                    : field
                        .getValue()
                        .asText()
                        .equals(
                            isChoice && field.getKey().equals("when")
                                ? "always"
                                : DEFAULTS.get(field.getKey())));
  }
}
