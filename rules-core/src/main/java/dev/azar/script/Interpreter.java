package dev.azar.script;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;

/**
 * Runs a script for a host. Immutable and safe to share. Each step runs on until a scene waits for
 * a choice or the script ends.
 *
 * <pre>{@code
 * Position<Purse> at = interpreter.start(Memory.EMPTY, purse).orThrow().state();
 * List<Choice> offered = interpreter.offered(at);
 * Step<Position<Purse>, Beat> next = interpreter.choose(at, "leave");
 * }</pre>
 *
 * <p>It refuses with {@code script.over}, {@code script.no-such-scene} (a save from before an
 * edit), {@code script.not-offered}, and {@code script.endless} (jumps that never stop).
 */
public final class Interpreter<W> {
  private static final int SPARE_JUMPS = 1000;

  private final Script script;
  private final Host<W> host;

  /** An interpreter of this script. It costs nothing to make. */
  public Interpreter(Script script, Host<W> host) {
    this.script = script;
    this.host = host;
  }

  /** Enters the first scene. */
  public Step<Position<W>, Beat> start(Memory memory, W world) {
    return run(new Position<>(script.start(), memory, world), ImmutableList.builder());
  }

  /** Exactly the choices that {@link #choose} takes here, in the order written. */
  public ImmutableList<Choice> offered(Position<W> position) {
    return script.scene(position.scene()).map(Scene::choices).orElse(ImmutableList.of()).stream()
        .filter(choice -> isOffered(choice, position))
        .collect(toImmutableList());
  }

  /** Picks a choice by its id. */
  public Step<Position<W>, Beat> choose(Position<W> position, String choiceId) {
    if (position.hasEnded()) {
      return Step.refused("script.over", "There is nothing more to choose.");
    }
    Optional<Scene> scene = script.scene(position.scene());
    if (scene.isEmpty()) {
      return Step.refused(
          "script.no-such-scene", "The script has no scene \"" + position.scene() + "\".");
    }
    for (Choice choice : scene.get().choices()) {
      if (choice.id().equals(choiceId) && isOffered(choice, position)) {
        return pick(position, choice);
      }
    }
    return Step.refused("script.not-offered", "That is not one of the choices.");
  }

  private boolean holds(Condition condition, Memory memory, W world) {
    return condition.holds(
        name -> Condition.isFact(name) ? host.fact(world, name) : memory.flag(name));
  }

  private Step<Position<W>, Beat> pick(Position<W> position, Choice choice) {
    ImmutableList.Builder<Beat> beats = ImmutableList.builder();
    beats.add(new Beat.Picked(position.scene(), choice));
    Memory memory =
        choice.once() ? position.memory().spending(key(position, choice)) : position.memory();
    return run(
        apply(choice.effects(), new Position<>(choice.to(), memory, position.world()), beats),
        beats);
  }

  private Step<Position<W>, Beat> run(Position<W> from, ImmutableList.Builder<Beat> beats) {
    Position<W> at = from;
    for (int jumps = script.scenes().size() + SPARE_JUMPS; !at.hasEnded(); jumps--) {
      if (jumps == 0) {
        return Step.refused(
            "script.endless", "The script goes round for ever at \"" + at.scene() + "\".");
      }
      Scene scene = script.scene(at.scene()).orElseThrow();
      beats.add(new Beat.Entered(scene));
      at = apply(scene.effects(), at, beats);
      Optional<String> next = jump(scene, at);
      if (next.isEmpty()) {
        break;
      }
      at = new Position<>(next.get(), at.memory(), at.world());
    }
    return new Step.Accepted<>(at, beats.build());
  }

  private Optional<String> jump(Scene scene, Position<W> at) {
    for (Jump jump : scene.next()) {
      if (holds(jump.when(), at.memory(), at.world())) {
        return Optional.of(jump.to());
      }
    }
    return scene.isLast() ? Optional.of(Script.END) : Optional.empty();
  }

  private Position<W> apply(
      List<Effect> effects, Position<W> at, ImmutableList.Builder<Beat> beats) {
    Memory memory = at.memory();
    W world = at.world();
    for (Effect effect : effects) {
      if (effect.changesFlag()) {
        String flag = effect.words().get(0);
        memory = memory.with(flag, effect.valueAfter(memory.flag(flag)));
      } else {
        world = host.apply(world, effect);
      }
      beats.add(new Beat.Applied(effect));
    }
    return new Position<>(at.scene(), memory, world);
  }

  private boolean isOffered(Choice choice, Position<W> at) {
    return !(choice.once() && at.memory().spent().contains(key(at, choice)))
        && holds(choice.when(), at.memory(), at.world());
  }

  private String key(Position<W> at, Choice choice) {
    return script.name() + "/" + at.scene() + "/" + choice.id();
  }
}
