package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import java.util.List;
import java.util.Optional;

/**
 * A run in progress, as last reported.
 *
 * @param node the number of the node that it last entered; -1 before the first
 * @param encounter what is still open at that node
 */
public record LimboRun(
    long id,
    long beganAtMillis,
    int circle,
    int node,
    ImmutableList<Creature> party,
    Optional<Encounter> encounter) {
  LimboRun at(Encounter open) {
    return new LimboRun(id, beganAtMillis, circle, node, party, Optional.of(open));
  }

  LimboRun resolved() {
    return resolvedWith(party);
  }

  LimboRun resolvedWith(List<Creature> changed) {
    return new LimboRun(
        id, beganAtMillis, circle, node, ImmutableList.copyOf(changed), Optional.empty());
  }

  <T extends Encounter> Optional<T> encounter(Class<T> kind) {
    return encounter.filter(kind::isInstance).map(kind::cast);
  }
}
