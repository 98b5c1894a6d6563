package dev.azar.script;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import dev.azar.kernel.internal.Letters;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Scenes whose links are known to be whole. Immutable and safe to share.
 *
 * <pre>{@code
 * Script script = Script.link("ferryman", "greeting", scenes);
 * Step<Position<Purse>, Beat> first = new Interpreter<>(script, host).start(Memory.EMPTY, purse);
 * }</pre>
 */
public final class Script {
  /** Where a jump or a choice leads to end the script. No scene has this id. */
  public static final String END = "end";

  private static final int MOST_SUGGESTIONS = 20;

  private final String name;
  private final String start;
  private final ImmutableList<Scene> scenes;
  private final ImmutableMap<String, Integer> places;

  private Script(String name, String start, List<Scene> scenes, Map<String, Integer> places) {
    this.name = name;
    this.start = start;
    this.scenes = ImmutableList.copyOf(scenes);
    this.places = ImmutableMap.copyOf(places);
  }

  /**
   * Loads scenes in two passes, ids and then links, so that forward references and loops work. It
   * throws {@link InvalidValueException} with every fault, at paths such as {@code start} and
   * {@code scenes[2].choices[0].to}.
   *
   * @param name what tells its once-only choices from those of other scripts in one {@link Memory}
   */
  public static Script link(String name, String start, List<Scene> scenes) {
    Faults faults = new Faults();
    Script script = new Script(name, start, scenes, index(scenes, faults));
    script.checkLinks(faults);
    faults.throwIfAny();
    return script;
  }

  /** Its name. */
  public String name() {
    return name;
  }

  /** The id of the first scene. */
  public String start() {
    return start;
  }

  /** The scenes, as they were written. */
  public ImmutableList<Scene> scenes() {
    return scenes;
  }

  /** The scene with this id, if there is one. */
  public Optional<Scene> scene(String id) {
    return Optional.ofNullable(places.get(id)).map(scenes::get);
  }

  /**
   * The path of a scene for a fault, {@code scenes[2]}; {@code start} if there is no such scene.
   */
  public String pathOf(String id) {
    return places.containsKey(id) ? "scenes[" + places.get(id) + "]" : "start";
  }

  /** The ids of the scenes to which no chain of links leads, whatever their conditions. */
  public ImmutableList<String> unreachable() {
    Set<String> reached = new LinkedHashSet<>(List.of(start));
    Deque<String> waiting = new ArrayDeque<>(reached);
    while (!waiting.isEmpty()) {
      scene(waiting.remove())
          .ifPresent(scene -> scene.targets().stream().filter(reached::add).forEach(waiting::add));
    }
    return scenes.stream()
        .map(Scene::id)
        .filter(id -> !reached.contains(id))
        .collect(toImmutableList());
  }

  static boolean isId(String text) {
    return Letters.isWord(text, "_.-");
  }

  private static Map<String, Integer> index(List<Scene> scenes, Faults faults) {
    Map<String, Integer> places = new LinkedHashMap<>();
    for (int i = 0; i < scenes.size(); i++) {
      Scene scene = scenes.get(i);
      String path = "scenes[" + i + "]";
      faults.check(
          !scene.id().equals(END),
          path + ".id",
          "\"end\" means the end of the script. Choose another id.");
      checkId(scene.id(), places.putIfAbsent(scene.id(), i) == null, path, faults);
      Set<String> choices = new LinkedHashSet<>();
      for (int j = 0; j < scene.choices().size(); j++) {
        String id = scene.choices().get(j).id();
        checkId(id, choices.add(id), path + ".choices[" + j + "]", faults);
      }
    }
    return places;
  }

  private static void checkId(String id, boolean isNew, String path, Faults faults) {
    faults
        .check(isId(id), path + ".id", "\"%s\" is no id. Use letters, digits and hyphens.", id)
        .check(isNew, path + ".id", "\"%s\" is used twice. Change one.", id);
  }

  private void checkLinks(Faults faults) {
    Map<String, String> broken = new LinkedHashMap<>();
    if (!places.containsKey(start)) {
      broken.put("start", start);
    }
    for (int i = 0; i < scenes.size(); i++) {
      Scene scene = scenes.get(i);
      List<String> targets = scene.targets();
      int jumps = scene.next().size();
      for (int j = 0; j < targets.size(); j++) {
        if (!targets.get(j).equals(END) && !places.containsKey(targets.get(j))) {
          String link = j < jumps ? "next[" + j + "]" : "choices[" + (j - jumps) + "].to";
          broken.put("scenes[" + i + "]." + link, targets.get(j));
        }
        if (j < jumps && j < targets.size() - 1 && scene.next().get(j).when().isAlways()) {
          faults.add(
              "scenes[" + i + "].next[" + j + "]",
              "this jump is always taken, so the jumps and choices after it never are. Give it an \"if\".");
        }
      }
    }
    // Each suggestion reads every id, which a wholly broken script cannot afford.
    Set<String> known = broken.size() <= MOST_SUGGESTIONS ? places.keySet() : ImmutableSet.of();
    broken.forEach(
        (path, id) ->
            faults.add(path, "there is no scene \"" + id + "\"." + Names.didYouMean(id, known)));
  }
}
