package dev.azar.dialogue;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Effect;
import dev.azar.script.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Short ways to build a conversation and its layers. Every layer is one of Ana's. */
public final class Talks {
  private Talks() {}

  public static DialoguePack talk(String person, List<Scene> scenes, Layer... layers) {
    return new DialoguePack(
        ImmutableList.of(new Conversation(person, ImmutableList.copyOf(scenes))),
        ImmutableList.copyOf(layers));
  }

  /** The scene, with a line to say and effects that happen as it is entered. */
  public static Scene says(String line, Scene scene, String... effects) {
    return new Scene(
        scene.id(),
        scene.speaker(),
        line.isEmpty() ? ImmutableList.of() : ImmutableList.of(line),
        Arrays.stream(effects).map(Effect::parse).collect(toImmutableList()),
        scene.next(),
        scene.choices());
  }

  public static Choice worded(String text, Choice choice) {
    return new Choice(
        choice.id(), text, choice.to(), choice.when(), choice.effects(), choice.once());
  }

  /** A layer that adds choices to the scene "start". */
  static Layer adding(String id, String when, Choice... choices) {
    return new Layer(
        id,
        "ana",
        Condition.parse(when),
        0,
        Optional.empty(),
        ImmutableList.of(),
        ImmutableMap.of("start", ImmutableList.copyOf(choices)));
  }

  /** A layer whose one scene is where the conversation starts. */
  static Layer replacing(String id, String when, int priority, Scene scene) {
    return new Layer(
        id,
        "ana",
        Condition.parse(when),
        priority,
        Optional.of(scene.id()),
        ImmutableList.of(scene),
        ImmutableMap.of());
  }
}
