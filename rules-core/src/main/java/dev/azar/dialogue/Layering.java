package dev.azar.dialogue;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.azar.kernel.InvalidValueException;
import dev.azar.script.Choice;
import dev.azar.script.Comparison;
import dev.azar.script.Condition;
import dev.azar.script.Scene;
import dev.azar.script.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lays layers over a conversation. */
final class Layering {
  static final Comparator<Layer> LOWEST_FIRST =
      Comparator.comparingInt(Layer::priority).thenComparing(Layer::id);

  private Layering() {}

  /** The script, or an {@link InvalidValueException} if a link is broken. */
  static Script script(Conversation base, List<Layer> lowestFirst) {
    List<Scene> scenes = new ArrayList<>(base.scenes());
    String start = scenes.get(0).id();
    for (Layer layer : lowestFirst) {
      layer.scenes().forEach(scene -> put(scenes, scene, Scene::id, scenes.size()));
      scenes.replaceAll(
          scene ->
              withChoices(
                  scene,
                  requireNonNull(layer.choices().getOrDefault(scene.id(), ImmutableList.of()))));
      start = layer.start().orElse(start);
    }
    return Script.link(base.id(), start, Lists.transform(scenes, Layering::guarded));
  }

  private static Scene withChoices(Scene scene, ImmutableList<Choice> more) {
    List<Choice> choices = new ArrayList<>(scene.choices());
    more.reverse().forEach(choice -> put(choices, choice, Choice::id, 0));
    return with(scene, choices);
  }

  private static <T> void put(List<T> all, T entry, Function<T, String> id, int placeIfNew) {
    int namesake = Iterables.indexOf(all, other -> id.apply(other).equals(id.apply(entry)));
    if (namesake < 0) {
      all.add(placeIfNew, entry);
    } else {
      all.set(namesake, entry);
    }
  }

  private static Scene guarded(Scene scene) {
    return with(scene, Lists.transform(scene.choices(), Layering::guarded));
  }

  /** A choice that starts or finishes a quest is offered only when that can be done. */
  private static Choice guarded(Choice choice) {
    Optional<Comparison> guard =
        choice.effects().stream().flatMap(effect -> QuestHost.guard(effect).stream()).findFirst();
    if (guard.isEmpty()) {
      return choice;
    }
    Condition when =
        new Condition(
            choice.when().alternatives().stream()
                .map(
                    all -> ImmutableList.<Comparison>builder().addAll(all).add(guard.get()).build())
                .collect(toImmutableList()));
    return new Choice(
        choice.id(), choice.text(), choice.to(), when, choice.effects(), choice.once());
  }

  private static Scene with(Scene scene, List<Choice> choices) {
    return new Scene(
        scene.id(),
        scene.speaker(),
        scene.lines(),
        scene.effects(),
        scene.next(),
        ImmutableList.copyOf(choices));
  }
}
