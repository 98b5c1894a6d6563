package dev.azar.script;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The scenes that have a sure way to the end, one that no condition or once-only choice can shut.
 * Most scripts have no others, and need no walk of their states.
 */
final class SureExits {
  private final Script script;
  private final Set<String> sure = new LinkedHashSet<>();

  SureExits(Script script) {
    this.script = script;
    ListMultimap<String, Scene> waitingOn =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    script
        .scenes()
        .forEach(
            scene -> ImmutableSet.copyOf(scene.targets()).forEach(to -> waitingOn.put(to, scene)));
    sure.add(Script.END);
    script.scenes().stream().filter(Scene::isLast).forEach(scene -> sure.add(scene.id()));
    Deque<String> found = new ArrayDeque<>(sure);
    while (!found.isEmpty()) {
      for (Scene scene : waitingOn.get(found.remove())) {
        if (!sure.contains(scene.id()) && leadsOut(scene)) {
          sure.add(scene.id());
          found.add(scene.id());
        }
      }
    }
  }

  boolean areEverywhere() {
    return script.scenes().stream().allMatch(scene -> sure.contains(scene.id()));
  }

  /** The script without the conditions and once-only marks that can trap nobody. */
  Script simplified() {
    Set<String> risky =
        script.scenes().stream()
            .filter(scene -> !sure.contains(scene.id()))
            .flatMap(scene -> scene.conditions().stream())
            .flatMap(condition -> condition.comparisons().stream())
            .map(Comparison::name)
            .collect(toImmutableSet());
    return Script.link(
        script.name(),
        script.start(),
        script.scenes().stream()
            .map(scene -> sure.contains(scene.id()) ? opened(scene, risky) : scene)
            .toList());
  }

  private boolean leadsOut(Scene scene) {
    return scene.next().stream().allMatch(jump -> sure.contains(jump.to()))
        && (scene.next().stream().anyMatch(jump -> jump.when().isAlways())
            || scene.choices().stream()
                .anyMatch(
                    choice ->
                        choice.when().isAlways() && !choice.once() && sure.contains(choice.to())));
  }

  private Scene opened(Scene scene, Set<String> risky) {
    return new Scene(
        scene.id(),
        scene.speaker(),
        scene.lines(),
        scene.effects(),
        scene.next(),
        scene.choices().stream().map(choice -> opened(choice, risky)).collect(toImmutableList()));
  }

  private Choice opened(Choice choice, Set<String> risky) {
    boolean matters =
        !sure.contains(choice.to())
            || choice.when().comparisons().stream().anyMatch(part -> risky.contains(part.name()))
            || choice.effects().stream()
                .anyMatch(effect -> effect.changesFlag() && risky.contains(effect.words().get(0)));
    return matters
        ? choice
        : new Choice(
            choice.id(), choice.text(), choice.to(), Condition.ALWAYS, choice.effects(), false);
  }
}
