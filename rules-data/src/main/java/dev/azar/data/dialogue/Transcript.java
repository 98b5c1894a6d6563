package dev.azar.data.dialogue;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;
import dev.azar.dialogue.Conversation;
import dev.azar.dialogue.DialoguePack;
import dev.azar.dialogue.Layer;
import dev.azar.kernel.Names;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Effect;
import dev.azar.script.Jump;
import dev.azar.script.Scene;
import dev.azar.script.Script;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads one character's transcript: a conversation, then its layers.
 *
 * <pre>
 * Marta: You have her chin.
 * [set met-marta]
 * * Where did she go? -&gt; trail [once]
 * * Later. -&gt; end
 *
 * == trail
 * Marta: South.
 * -&gt; start
 *
 * === marta-lit if done:cove-lamp [priority 1]
 * == + start
 * * Did you see it? -&gt; end [id saw]
 * </pre>
 *
 * <p>Markup of ink or Yarn is a warning to the {@link System.Logger} named {@code dev.azar}.
 */
public final class Transcript {
  private static final String FIRST_SCENE = "start";
  private static final int MOST_LISTED = 50;
  private static final int MOST_LINES = 100_000;

  /** Joined files and pasted text leave invisible marks, which would hide what starts a line. */
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u001A"));

  private static final Pattern COMMENT = Pattern.compile("#(\\h|$)");
  private static final Pattern LAYER = Pattern.compile("===\\s*(\\S+)\\s+if\\s+([^\\[]+)(.*)");
  private static final Pattern SCENE = Pattern.compile("==\\s*(\\+)?\\s*([^\\s=+]\\S*)");
  private static final Pattern CHOICE = Pattern.compile("[*•](.*)->\\s*([^\\s\\[]+)(.*)");
  private static final Pattern NOTE = Pattern.compile("\\s*\\[([^\\[\\]]+)]\\s*");

  /** A star that is followed by a word and no arrow is emphasis, as in {@code *sighs*}. */
  private static final Pattern BULLET = Pattern.compile("[*•](\\s.*|.*->.*)");

  /** The arrow as people type it, and as word processors correct it. */
  private static final Pattern ARROW = Pattern.compile("(?<![-–—])[-–—]++>|→");

  /** A scene being read; with {@code adds}, only its choices count. */
  private record OpenScene(
      String id,
      int line,
      boolean adds,
      List<String> lines,
      List<Effect> effects,
      List<Jump> next,
      Map<String, Choice> choices) {
    Scene scene() {
      return new Scene(
          id,
          Optional.empty(),
          ImmutableList.copyOf(lines),
          ImmutableList.copyOf(effects),
          ImmutableList.copyOf(next),
          ImmutableList.copyOf(choices.values()));
    }
  }

  /** The base conversation or a layer, with each scene that it names and the line that does. */
  private record Part(
      Optional<Layer> heading,
      int line,
      List<OpenScene> drafts,
      Set<String> ids,
      Map<Integer, String> links) {
    Part(Optional<Layer> heading, int line) {
      this(heading, line, new ArrayList<>(), new HashSet<>(), new TreeMap<>());
    }

    void locate(String pointer, ObjIntConsumer<String> places) {
      if (heading.isPresent()) {
        places.accept(pointer, line);
      }
      JsonPointer choices = JsonPointer.compile(pointer + "/choices");
      int scene = 0;
      for (OpenScene draft : drafts) {
        places.accept(
            draft.adds()
                ? choices.appendProperty(draft.id()).toString()
                : pointer + "/scenes/" + scene++,
            draft.line());
      }
    }

    ImmutableList<Scene> scenes() {
      return drafts.stream()
          .filter(draft -> !draft.adds())
          .map(OpenScene::scene)
          .collect(toImmutableList());
    }
  }

  private final String person;
  private final StrayMarkup markup;
  private final List<Part> parts = new ArrayList<>(List.of(new Part(Optional.empty(), 0)));
  private final SortedMap<Integer, String> faults = new TreeMap<>();

  private Transcript(String person, String file) {
    this.markup = new StrayMarkup(file);
    this.person = person;
  }

  /** Reads a file, or throws a {@link BadInputException} with every fault and its line. */
  public static DialoguePack read(String person, InputFile file) {
    return read(person, file, (pointer, line) -> {});
  }

  /**
   * The same, and tells on which line each layer and scene begins, by JSON Pointer into the pack:
   * {@code /layers/0/scenes/2}.
   */
  public static DialoguePack read(String person, InputFile file, ObjIntConsumer<String> places) {
    Transcript transcript = new Transcript(person, file.name());
    List<String> lines = file.readLines(MOST_LINES, "a transcript");
    for (int number = 1; number <= lines.size() && !transcript.hasFaultsEnough(); number++) {
      try {
        checkArgument(
            lines.get(number - 1).codePoints().count() <= Limits.TEXT,
            "the line is longer than the limit of %s characters.",
            Limits.TEXT);
        transcript.take(
            ARROW.matcher(BLANK.trimFrom(lines.get(number - 1))).replaceAll("->"), number);
      } catch (IllegalArgumentException e) {
        transcript.faults.put(number, Strings.nullToEmpty(e.getMessage()));
      }
    }
    transcript.checkLinks();
    if (!transcript.faults.isEmpty()) {
      throw new BadInputException(
          transcript.faults.entrySet().stream()
              .map(fault -> file.name() + ":" + fault.getKey() + ": " + fault.getValue())
              .collect(
                  joining("\n", "", transcript.hasFaultsEnough() ? "\n...and maybe more." : "")));
    }
    for (int i = 0; i < transcript.parts.size(); i++) {
      transcript.parts.get(i).locate(i == 0 ? "/conversations/0" : "/layers/" + (i - 1), places);
    }
    return transcript.pack();
  }

  private boolean hasFaultsEnough() {
    return faults.size() >= MOST_LISTED;
  }

  private void take(String line, int number) {
    Part part = parts.get(parts.size() - 1);
    if (line.isEmpty() || COMMENT.matcher(line).lookingAt()) {
      return;
    }
    markup.warnOfForeign(line, number);
    if (line.startsWith("===")) {
      openLayer(line, number);
    } else if (line.startsWith("==")) {
      Matcher scene = SCENE.matcher(line);
      checkArgument(scene.matches(), "expected \"== SCENE\", with no space in the scene's id.");
      openScene(part, scene.group(2), scene.group(1) != null, number);
    } else {
      if (part.drafts().isEmpty()) {
        openScene(part, FIRST_SCENE, false, number);
      }
      add(
          part.drafts().get(part.drafts().size() - 1),
          line,
          target -> part.links().put(number, target));
    }
  }

  private void openLayer(String line, int number) {
    Matcher heading = LAYER.matcher(line);
    checkArgument(heading.matches(), "expected \"=== LAYER if CONDITION\".");
    int priority = 0;
    Optional<String> start = Optional.empty();
    for (String note : notes(heading.group(3))) {
      if (note.matches("priority -?[0-9]{1,9}")) {
        priority = Integer.parseInt(rest(note));
      } else {
        checkArgument(
            note.startsWith("start "),
            "a layer takes [priority N] and [start SCENE], not [%s].",
            note);
        start = Optional.of(rest(note));
      }
    }
    Part part =
        new Part(
            Optional.of(
                new Layer(
                    heading.group(1),
                    person,
                    Condition.parse(heading.group(2)),
                    priority,
                    start,
                    ImmutableList.of(),
                    ImmutableMap.of())),
            number);
    start.ifPresent(scene -> part.links().put(number, scene));
    parts.add(part);
  }

  private static void openScene(Part part, String id, boolean adds, int number) {
    checkArgument(
        !adds || part.heading().isPresent(),
        "only a layer can add to a scene. Put \"=== LAYER if CONDITION\" above.");
    checkArgument(part.ids().add(id), "the scene \"%s\" is there twice. Rename one.", id);
    part.drafts()
        .add(
            new OpenScene(
                id,
                number,
                adds,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new LinkedHashMap<>()));
    if (adds) {
      part.links().put(number, id);
    }
  }

  private static void add(OpenScene draft, String line, Consumer<String> linked) {
    if (BULLET.matcher(line).matches()) {
      Choice choice = choice(line);
      checkArgument(
          draft.choices().putIfAbsent(choice.id(), choice) == null,
          "this scene already has a choice \"%s\". Tell them apart with [id NAME].",
          choice.id());
      linked.accept(choice.to());
      return;
    }
    checkArgument(!draft.adds(), "under \"== + %s\" there can only be choices.", draft.id());
    if (line.startsWith("->")) {
      Jump jump = Jump.parse(line.substring(2));
      draft.next().add(jump);
      linked.accept(jump.to());
    } else if (line.startsWith("[")) {
      checkArgument(
          draft.next().isEmpty() && draft.choices().isEmpty(),
          "an effect on a line of its own happens as the scene is entered. Move it above the jumps and choices, or onto a choice's line.");
      notes(line).forEach(note -> draft.effects().add(Effect.parse(note)));
    } else {
      checkArgument(
          !line.contains("->"),
          "a spoken line cannot lead anywhere. Start a choice with \"* \", or give the jump a line of its own.");
      StrayMarkup.checkNoNote(line, "Give it a line of its own.");
      checkArgument(
          draft.next().isEmpty() && draft.choices().isEmpty(),
          "a scene's lines come before its jumps and choices. Start a scene with \"== SCENE\".");
      draft.lines().add(line);
    }
  }

  /** A choice is named for where it leads, so that neither rewording nor reordering renames it. */
  private static Choice choice(String line) {
    Matcher choice = CHOICE.matcher(line);
    checkArgument(
        choice.matches(), "a choice must lead somewhere: \"* WORDS -> SCENE\", or \"-> end\".");
    StrayMarkup.checkNoNote(choice.group(1), "Move it to the end of the line.");
    String to = choice.group(2);
    String id = to.equals(Script.END) ? "leave" : to;
    Condition when = Condition.ALWAYS;
    boolean once = false;
    ImmutableList.Builder<Effect> effects = ImmutableList.builder();
    for (String note : notes(choice.group(3))) {
      if (note.equals("once")) {
        once = true;
      } else if (note.startsWith("id ")) {
        id = rest(note);
      } else if (note.startsWith("if ")) {
        checkArgument(when.isAlways(), "a choice takes one [if]. Join them with \"and\".");
        when = Condition.parse(rest(note));
      } else {
        effects.add(Effect.parse(note));
      }
    }
    return new Choice(id, choice.group(1).strip(), to, when, effects.build(), once);
  }

  private static List<String> notes(String text) {
    List<String> notes = new ArrayList<>();
    Matcher note = NOTE.matcher(text);
    while (note.lookingAt()) {
      notes.add(note.group(1).strip());
      note.region(note.end(), text.length());
    }
    checkArgument(
        note.regionStart() == text.length(),
        "expected only [notes] here, but found \"%s\".",
        text.substring(note.regionStart()).strip());
    return notes;
  }

  private static String rest(String note) {
    return note.substring(note.indexOf(' ')).strip();
  }

  /** Layers over a conversation that is written elsewhere are left to the pack's own check. */
  private void checkLinks() {
    ImmutableSet<String> base = idsOf(parts.get(0));
    for (Part part : base.isEmpty() ? List.<Part>of() : parts) {
      Set<String> known = Sets.union(base, Sets.union(idsOf(part), ImmutableSet.of(Script.END)));
      part.links()
          .forEach(
              (number, id) -> {
                if (!known.contains(id) && !hasFaultsEnough()) {
                  faults.put(
                      number, "there is no scene \"" + id + "\"." + Names.didYouMean(id, known));
                }
              });
    }
  }

  private static ImmutableSet<String> idsOf(Part part) {
    return ImmutableSet.copyOf(Lists.transform(part.scenes(), Scene::id));
  }

  private DialoguePack pack() {
    ImmutableList<Scene> base = parts.get(0).scenes();
    return new DialoguePack(
        base.isEmpty() ? ImmutableList.of() : ImmutableList.of(new Conversation(person, base)),
        parts.stream().skip(1).map(Transcript::layer).collect(toImmutableList()));
  }

  private static Layer layer(Part part) {
    Layer heading = part.heading().orElseThrow();
    return new Layer(
        heading.id(),
        heading.conversation(),
        heading.when(),
        heading.priority(),
        heading.start(),
        part.scenes(),
        part.drafts().stream()
            .filter(OpenScene::adds)
            .collect(
                toImmutableMap(
                    OpenScene::id, draft -> ImmutableList.copyOf(draft.choices().values()))));
  }
}
