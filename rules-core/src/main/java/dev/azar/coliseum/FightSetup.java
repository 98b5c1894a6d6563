package dev.azar.coliseum;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;

/** The two teams that a fight starts with, of seat 0 and of seat 1, each led by its first. */
public record FightSetup(ImmutableList<Creature> first, ImmutableList<Creature> second) {
  /** Checks that each side has a creature, and that none has fainted. */
  public FightSetup {
    checkArgument(!first.isEmpty() && !second.isEmpty(), "each side needs a healthy creature");
    checkArgument(
        Stream.concat(first.stream(), second.stream()).allMatch(Creature::isHealthy),
        "a fainted creature cannot enter a fight");
  }

  /**
   * A fight between copies of two parties' healthy creatures, all at the mean of the two means.
   * Each keeps its moves, its ailment and its share of HP (to the nearest, and at least 1), and has
   * its PP back.
   */
  public static FightSetup rescaled(
      List<Creature> first, List<Creature> second, Bestiary bestiary) {
    FightSetup healthy = new FightSetup(Creature.healthy(first), Creature.healthy(second));
    int level = MeanLevel.of(healthy.first).midwayTo(MeanLevel.of(healthy.second)).rounded();
    return new FightSetup(
        atLevel(healthy.first, level, bestiary), atLevel(healthy.second, level, bestiary));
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
