package dev.azar.data.voyage;

import static com.google.common.base.Strings.lenientFormat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.dialogue.Transcript;
import dev.azar.data.internal.Warnings;
import dev.azar.data.pack.Documents;
import dev.azar.data.pack.PackGenerator;
import dev.azar.dialogue.Conversation;
import dev.azar.dialogue.DialoguePack;
import dev.azar.quest.Quest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Generates a fishing pack's quests from {@code quests.csv} or {@code quests/*.csv}, and its
 * conversations and layers from {@code transcripts/PERSON.txt}. Any other source gets a warning.
 */
public final class StoryGenerator implements PackGenerator {
  private static final Pattern SHEET = Pattern.compile("(quests(?:/.+)?)\\.(?i:csv)");
  private static final Pattern TRANSCRIPT = Pattern.compile("transcripts/([^/]+)\\.(?i:txt)");

  /** The registration. */
  public StoryGenerator() {}

  @Override
  public String name() {
    return "fishing";
  }

  @Override
  public ImmutableSortedMap<String, Generated> generate(
      ImmutableSortedMap<String, InputFile> sources, Consumer<String> warnings) {
    StoryYaml yaml = new StoryYaml();
    SortedMap<String, Generated> files = new TreeMap<>();
    Map<String, String> makers = new TreeMap<>();
    List<String> faults = new ArrayList<>();
    sources.forEach(
        (path, source) -> {
          try {
            Map<String, Generated> generated =
                Warnings.sentTo(warnings, () -> read(path, source, yaml, warnings));
            for (var made : generated.entrySet()) {
              String earlier = makers.put(made.getKey(), source.name());
              if (earlier != null) {
                throw new BadInputException(
                    lenientFormat(
                        "%s: %s also makes %s. Keep one.", source.name(), earlier, made.getKey()));
              }
              files.put(made.getKey(), made.getValue());
            }
          } catch (BadInputException e) {
            faults.add(e.getMessage());
          }
        });
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("\n", faults));
    }
    return ImmutableSortedMap.copyOfSorted(files);
  }

  private static Map<String, Generated> read(
      String path, InputFile source, StoryYaml yaml, Consumer<String> warnings) {
    Matcher sheet = SHEET.matcher(path);
    Matcher transcript = TRANSCRIPT.matcher(path);
    if (!sheet.matches() && !transcript.matches()) {
      warnings.accept(
          source.name()
              + ": skipped, since only quests.csv, quests/NAME.csv and transcripts/PERSON.txt are read.");
      return ImmutableMap.of();
    }
    Map<String, Generated> made =
        sheet.matches()
            ? quests(sheet.group(1), source, yaml)
            : dialogue(transcript.group(1), source, yaml);
    if (made.isEmpty()) {
      warnings.accept(
          source.name() + ": skipped, since it has no " + (sheet.matches() ? "quest." : "scene."));
    }
    return made;
  }

  private static Map<String, Generated> quests(String name, InputFile sheet, StoryYaml yaml) {
    List<Quest> quests = Documents.readRows(sheet, Quest.class);
    Map<String, String> places = new TreeMap<>();
    for (int i = 0; i < quests.size(); i++) {
      places.put("/" + i, sheet.name() + " (" + quests.get(i).id() + ")");
    }
    return quests.isEmpty()
        ? ImmutableMap.of()
        : ImmutableMap.of(name + ".yaml", yaml.write(quests, places));
  }

  private static Map<String, Generated> dialogue(
      String person, InputFile transcript, StoryYaml yaml) {
    Map<String, String> places = new TreeMap<>();
    places.put("/conversations/0", transcript.name());
    DialoguePack said =
        Transcript.read(
            person,
            transcript,
            (pointer, line) -> places.put(pointer, transcript.name() + ":" + line));
    Map<String, Generated> made = new TreeMap<>();
    for (Conversation base : said.conversations()) {
      made.put(
          "conversations/" + person + ".yaml", yaml.write(base, under("/conversations/0", places)));
    }
    if (!said.layers().isEmpty()) {
      made.put("layers/" + person + ".yaml", yaml.write(said.layers(), under("/layers", places)));
    }
    return made;
  }

  private static Map<String, String> under(String pointer, Map<String, String> places) {
    Map<String, String> within = new TreeMap<>();
    places.forEach(
        (whole, place) -> {
          if (whole.startsWith(pointer)) {
            within.put(whole.substring(pointer.length()), place);
          }
        });
    return within;
  }
}
