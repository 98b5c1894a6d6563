package dev.azar.script;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Short ways to write scenes in tests. */
public final class Scenes {
  private Scenes() {}

  static Script script(Scene... scenes) {
    return Script.link("test", scenes[0].id(), List.of(scenes));
  }

  public static Scene asks(String id, Choice... choices) {
    return new Scene(
        id,
        Optional.empty(),
        ImmutableList.of(),
        ImmutableList.of(),
        ImmutableList.of(),
        ImmutableList.copyOf(choices));
  }

  public static Scene jumps(String id, String... jumps) {
    return new Scene(
        id,
        Optional.empty(),
        ImmutableList.of(),
        ImmutableList.of(),
        Arrays.stream(jumps).map(Jump::parse).collect(toImmutableList()),
        ImmutableList.of());
  }

  /** The way is written as a jump: {@code vault if key}. */
  public static Choice choice(String id, String way, String... effects) {
    Jump jump = Jump.parse(way);
    return new Choice(
        id,
        "",
        jump.to(),
        jump.when(),
        Arrays.stream(effects).map(Effect::parse).collect(toImmutableList()),
        false);
  }

  public static Choice once(String id, String way, String... effects) {
    Choice choice = choice(id, way, effects);
    return new Choice(id, "", choice.to(), choice.when(), choice.effects(), true);
  }
}
