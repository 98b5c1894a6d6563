package dev.azar.dialogue;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import dev.azar.quest.Quests;
import dev.azar.script.Choice;
import dev.azar.script.Comparison;
import dev.azar.script.Condition;
import dev.azar.script.DeadEnd;
import dev.azar.script.Effect;
import dev.azar.script.Scene;
import dev.azar.script.Script;
import dev.azar.script.ScriptCheck;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds broken links, unknown names, unreachable scenes, and loops with no way out. */
final class DialogueChecks {
  /** Up to this many layers of a conversation are tried in every combination; more, in pairs. */
  private static final int MOST_COMBINED = 10;

  private final DialoguePack pack;
  private final Quests quests;
  private final QuestHost host;
  private final Faults faults = new Faults();
  private final Map<String, String> layerPaths = new LinkedHashMap<>();
  private final Set<String> flags = new LinkedHashSet<>();

  DialogueChecks(DialoguePack pack, Quests quests, QuestHost host) {
    this.pack = pack;
    this.quests = quests;
    this.host = host;
  }

  void run(ListMultimap<String, Layer> layers) {
    pack.conversations().forEach(conversation -> conversation.scenes().forEach(this::noteFlags));
    pack.layers().forEach(layer -> parts(layer, "").values().forEach(this::noteFlags));
    Set<String> spoken =
        new LinkedHashSet<>(Lists.transform(pack.conversations(), Conversation::id));
    for (int i = 0; i < pack.layers().size(); i++) {
      Layer layer = pack.layers().get(i);
      String path = "layers[" + i + "]";
      faults.check(
          layerPaths.putIfAbsent(layer.id(), path) == null,
          path + ".id",
          "\"%s\" is used twice. Change one.",
          layer.id());
      if (!spoken.contains(layer.conversation())) {
        faults.add(
            path + ".conversation",
            "there is no conversation \""
                + layer.conversation()
                + "\"."
                + Names.didYouMean(layer.conversation(), spoken));
      }
      checkDistinct(Lists.transform(layer.scenes(), Scene::id), path + ".scenes");
      layer
          .choices()
          .forEach(
              (id, added) ->
                  checkDistinct(Lists.transform(added, Choice::id), path + ".choices." + id));
      checkNames(layer.when(), path + ".when");
      parts(layer, path).forEach(this::checkNames);
    }
    for (int i = 0; i < pack.conversations().size(); i++) {
      Conversation base = pack.conversations().get(i);
      String path = "conversations[" + i + "]";
      faults.check(
          spoken.remove(base.id()), path + ".id", "\"%s\" is used twice. Change one.", base.id());
      faults.check(
          quests.person(base.id()).isPresent(),
          path + ".id",
          "there is no person \"%s\". Add them to people.",
          base.id());
      parts(base.scenes(), path).forEach(this::checkNames);
      checkGraph(base, layers.get(base.id()), path);
    }
    faults.throwIfAny();
  }

  private void checkGraph(Conversation base, List<Layer> layers, String path) {
    boolean whole = isLinked(base, path);
    for (Layer layer : layers) {
      whole &= isLinked(base, layer);
    }
    if (!whole) {
      return;
    }
    Map<String, String> unreached = new LinkedHashMap<>();
    parts(base.scenes(), path).forEach((at, scene) -> unreached.put(at, scene.id()));
    layers.forEach(
        layer ->
            parts(layer.scenes(), pathOf(layer))
                .forEach((at, scene) -> unreached.put(at, scene.id())));
    boolean trapped = false;
    for (List<Layer> laid : combinations(layers)) {
      try {
        Script script = Layering.script(base, laid);
        Set<String> cutOff = ImmutableSet.copyOf(script.unreachable());
        unreached.values().removeIf(id -> script.scene(id).isPresent() && !cutOff.contains(id));
        trapped = trapped || reportTrap(script, laid, path);
      } catch (InvalidValueException e) {
        // Layers that clash, or a script with too many states to walk.
        e.faults().forEach(fault -> faults.add(blamed(laid, path), under(laid) + fault.message()));
        return;
      }
    }
    unreached.forEach(
        (at, id) ->
            faults.add(at, "nothing leads to the scene \"" + id + "\". Link to it, or remove it."));
  }

  private boolean reportTrap(Script script, List<Layer> laid, String basePath) {
    Optional<DeadEnd> trap = ScriptCheck.deadEndWhateverHolds(script);
    trap.ifPresent(
        found ->
            faults.add(
                blamed(laid, basePath + "." + script.pathOf(found.scene())), under(laid) + found));
    return trap.isPresent();
  }

  /** The path of the top layer, if there is one. */
  private String blamed(List<Layer> laid, String otherwise) {
    return laid.isEmpty() ? otherwise : pathOf(laid.get(laid.size() - 1));
  }

  private static String under(List<Layer> laid) {
    return laid.isEmpty()
        ? ""
        : "under " + String.join(" and ", Lists.transform(laid, Layer::id)) + ", ";
  }

  /** In a layer, the second of two namesakes would replace the first without a word. */
  private void checkDistinct(List<String> ids, String path) {
    Set<String> seen = new LinkedHashSet<>();
    for (int i = 0; i < ids.size(); i++) {
      faults.check(
          seen.add(ids.get(i)),
          path + "[" + i + "].id",
          "\"%s\" is used twice. Change one.",
          ids.get(i));
    }
  }

  private boolean isLinked(Conversation base, String path) {
    try {
      Script.link(base.id(), base.scenes().get(0).id(), base.scenes());
      return true;
    } catch (InvalidValueException e) {
      e.faults().forEach(fault -> faults.add(path + "." + fault.path(), fault.message()));
      return false;
    }
  }

  private boolean isLinked(Conversation base, Layer layer) {
    String path = pathOf(layer);
    Set<String> scenes = new LinkedHashSet<>(Lists.transform(layer.scenes(), Scene::id));
    scenes.addAll(Lists.transform(base.scenes(), Scene::id));
    for (String scene : Sets.difference(layer.choices().keySet(), scenes)) {
      faults.add(
          path + ".choices." + scene,
          "there is no scene \"" + scene + "\" to add to." + Names.didYouMean(scene, scenes));
    }
    try {
      Layering.script(base, List.of(layer));
      return true;
    } catch (InvalidValueException e) {
      e.faults()
          .forEach(
              fault -> faults.add(path, "in the layer " + layer.id() + ", " + fault.message()));
      return false;
    }
  }

  private void checkNames(String path, Scene scene) {
    scene.conditions().forEach(condition -> checkNames(condition, path));
    scene.allEffects().stream()
        .filter(effect -> !effect.changesFlag())
        .forEach(effect -> host.faultOf(effect).ifPresent(fault -> faults.add(path, fault)));
  }

  private void checkNames(Condition condition, String path) {
    for (Comparison comparison : condition.comparisons()) {
      String name = comparison.name();
      if (Condition.isFact(name)) {
        host.faultOfFact(name).ifPresent(fault -> faults.add(path, fault));
      } else if (!flags.contains(name)) {
        faults.add(path, "nothing sets the flag \"" + name + "\"." + Names.didYouMean(name, flags));
      }
    }
  }

  private void noteFlags(Scene scene) {
    scene.allEffects().stream()
        .filter(Effect::changesFlag)
        .forEach(effect -> flags.add(effect.words().get(0)));
  }

  private String pathOf(Layer layer) {
    return requireNonNull(layerPaths.get(layer.id()));
  }

  /** A layer's scenes by path, and each set of added choices as a scene of its own. */
  private static Map<String, Scene> parts(Layer layer, String path) {
    Map<String, Scene> parts = parts(layer.scenes(), path);
    layer
        .choices()
        .forEach(
            (id, choices) ->
                parts.put(
                    path + ".choices." + id,
                    new Scene(
                        id,
                        Optional.empty(),
                        ImmutableList.of(),
                        ImmutableList.of(),
                        ImmutableList.of(),
                        choices)));
    return parts;
  }

  private static Map<String, Scene> parts(List<Scene> scenes, String path) {
    Map<String, Scene> parts = new LinkedHashMap<>();
    scenes.forEach(scene -> parts.put(path + ".scenes[" + parts.size() + "]", scene));
    return parts;
  }

  /** The smallest first, so that a trap is blamed on as few layers as make it. */
  private static List<List<Layer>> combinations(List<Layer> layers) {
    Set<Integer> places = IntStream.range(0, layers.size()).boxed().collect(toImmutableSet());
    return IntStream.rangeClosed(0, layers.size() <= MOST_COMBINED ? layers.size() : 2)
        .boxed()
        .flatMap(size -> Sets.combinations(places, size).stream())
        .map(chosen -> chosen.stream().sorted().map(layers::get).toList())
        .toList();
  }
}
