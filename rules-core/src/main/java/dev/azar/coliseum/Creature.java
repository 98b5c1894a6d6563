package dev.azar.coliseum;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;

/**
 * One creature, as a run holds it. A {@link Bestiary} says whether it can exist.
 *
 * @param extra whatever else a host keeps about it, such as a nickname; it travels unread
 */
public record Creature(
    String species,
    int level,
    int hp,
    int maxHp,
    Optional<Ailment> ailment,
    ImmutableList<Known> moves,
    Optional<String> extra) {
  /** A move that it knows, and how many more times it can use it. */
  public record Known(String name, int pp) {}

  /** The creatures of a party that can fight, in order. */
  public static ImmutableList<Creature> healthy(List<Creature> party) {
    return party.stream().filter(Creature::isHealthy).collect(toImmutableList());
  }

  /** Whether it can fight: it has HP left. */
  public boolean isHealthy() {
    return hp > 0;
  }

  /** This creature with so much HP, held between 0 and its maximum. */
  public Creature withHp(int left) {
    return new Creature(
        species, level, Math.max(0, Math.min(left, maxHp)), maxHp, ailment, moves, extra);
  }

  /** This creature with that ailment, or cured. */
  Creature withAilment(Optional<Ailment> other) {
    return new Creature(species, level, hp, maxHp, other, moves, extra);
  }

  Creature afterUsing(String move) {
    ImmutableList.Builder<Known> left = ImmutableList.builderWithExpectedSize(moves.size());
    for (Known known : moves) {
      left.add(known.name().equals(move) ? new Known(move, known.pp() - 1) : known);
    }
    return new Creature(species, level, hp, maxHp, ailment, left.build(), extra);
  }
}
