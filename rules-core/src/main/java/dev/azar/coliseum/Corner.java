package dev.azar.coliseum;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * One seat's half of a fight.
 *
 * @param out the place in the team of the creature that is fighting
 * @param choice what the seat has chosen this turn, while the other has not
 */
public record Corner(ImmutableList<Creature> team, int out, Optional<FightAction> choice) {
  /** Checks that the creature which is out is in the team. */
  public Corner {
    checkArgument(out >= 0 && out < team.size(), "the team has no place %s", out);
  }

  /** The creature that is out. */
  public Creature fighter() {
    return team.get(out);
  }

  /** How many of the team can still fight. */
  public int standing() {
    int standing = 0;
    for (int place = 0; place < team.size(); place++) {
      standing += team.get(place).isHealthy() ? 1 : 0;
    }
    return standing;
  }

  Corner choosing(FightAction action) {
    return new Corner(team, out, Optional.of(action));
  }
}
