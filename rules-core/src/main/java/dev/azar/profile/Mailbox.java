package dev.azar.profile;

import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * Gifts that wait for a player, by id. It is a row apart from the profile, so any server may send
 * to it without the lease, whether the player is offline or elsewhere.
 *
 * @param <G> the game's own record of a gift
 */
public record Mailbox<G>(PSortedMap<String, G> gifts) {
  /** No gifts. */
  public static <G> Mailbox<G> empty() {
    return new Mailbox<>(TreePMap.empty());
  }

  /** With this gift, unless one with its id is waiting. Retry under the same id. */
  public Mailbox<G> send(String id, G gift) {
    return gifts.containsKey(id) ? this : new Mailbox<>(gifts.plus(id, gift));
  }

  /** Without the gifts that this profile has received. Pass only a profile that has been stored. */
  public Mailbox<G> without(Profile<?> stored) {
    return new Mailbox<>(
        gifts.minusAll(gifts.keySet().stream().filter(stored.received()::contains).toList()));
  }
}
