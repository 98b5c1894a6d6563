package dev.azar.script;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One node of a script. On entering it, its lines are told and its effects happen. Then the first
 * jump in {@code next} that holds is taken; if none does, the player picks one of its choices. A
 * scene with neither jumps nor choices ends the script.
 */
public record Scene(
    String id,
    Optional<String> speaker,
    ImmutableList<String> lines,
    ImmutableList<Effect> effects,
    ImmutableList<Jump> next,
    ImmutableList<Choice> choices) {
  /** Every condition in it: those of its jumps, then those of its choices. */
  public ImmutableList<Condition> conditions() {
    return Stream.concat(next.stream().map(Jump::when), choices.stream().map(Choice::when))
        .collect(toImmutableList());
  }

  /** Every effect in it: its own, then those of its choices. */
  public ImmutableList<Effect> allEffects() {
    return Stream.concat(
            effects.stream(), choices.stream().flatMap(choice -> choice.effects().stream()))
        .collect(toImmutableList());
  }

  boolean isLast() {
    return next.isEmpty() && choices.isEmpty();
  }

  ImmutableList<String> targets() {
    return Stream.concat(next.stream().map(Jump::to), choices.stream().map(Choice::to))
        .collect(toImmutableList());
  }
}
