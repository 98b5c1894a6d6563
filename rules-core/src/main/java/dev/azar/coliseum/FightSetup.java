package dev.azar.coliseum;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;

/** The setup of a fight: the creatures of seat 0 and of seat 1, each led by its first. */
public record FightSetup(ImmutableList<Creature> first, ImmutableList<Creature> second) {
  /** Checks that each side has a creature, and that none has fainted. */
  public FightSetup {
    checkArgument(!first.isEmpty() && !second.isEmpty(), "each side needs a healthy creature");
    checkArgument(
        Stream.concat(first.stream(), second.stream()).allMatch(Creature::isHealthy),
        "a fainted creature cannot enter a fight");
  }

  /**
   * Copies of two parties' healthy creatures, all at the mean of the two means. Each keeps its
   * moves, its ailment and its share of HP (to the nearest, and at least 1), and has its PP back.
   */
  public static FightSetup rescaled(
      List<Creature> first, List<Creature> second, Bestiary bestiary) {
    FightSetup healthy = new FightSetup(healthy(first), healthy(second));
    int level = MeanLevel.of(healthy.first).midwayTo(MeanLevel.of(healthy.second)).rounded();
    return new FightSetup(
        atLevel(healthy.first, level, bestiary), atLevel(healthy.second, level, bestiary));
  }

  /** The creatures of a party that can fight, in order. */
  public static ImmutableList<Creature> healthy(List<Creature> party) {
    return party.stream().filter(Creature::isHealthy).collect(toImmutableList());
  }

  private static ImmutableList<Creature> atLevel(
      List<Creature> team, int level, Bestiary bestiary) {
    return team.stream()
        .map(own -> copy(own, bestiary.fresh(own, level)))
        .collect(toImmutableList());
  }

  private static Creature copy(Creature own, Creature fresh) {
    long hp = (2L * own.hp() * fresh.maxHp() + own.maxHp()) / (2L * own.maxHp());
    return fresh.withHp((int) Math.max(1, hp)).withAilment(own.ailment());
  }
}
