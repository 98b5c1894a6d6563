package dev.azar.story;

import dev.azar.kernel.Faults;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/**
 * A save as a server keeps it for an account.
 *
 * <pre>{@code
 * CloudSave stored = CloudSave.next(slots, 1, saved.progress());
 * Optional<CloudSave> resumed = CloudSave.atLogin(slots, duelist, cardsOnTheServer);
 * }</pre>
 *
 * @param version counts the account's saves in all slots, from 1, so the highest is the last
 * @param slot from 1
 */
public record CloudSave(long version, int slot, Progress progress) {
  /** Checks the numbers. */
  public CloudSave {
    new Faults()
        .range("version", version, 1, Long.MAX_VALUE - 1)
        .range("slot", slot, 1, Integer.MAX_VALUE)
        .throwIfAny();
  }

  /** The save to write to a slot, given what the account's slots hold now. */
  public static CloudSave next(Collection<CloudSave> slots, int slot, Progress progress) {
    return new CloudSave(last(slots).map(CloudSave::version).orElse(0L) + 1, slot, progress);
  }

  /**
   * A copy of the slot that was saved last, with what the server owns imposed over it: the name,
   * the duelist code, the starchips, the deck and the trunk. Empty if nothing was ever saved.
   */
  public static Optional<CloudSave> atLogin(
      Collection<CloudSave> slots, Identity duelist, CardCollection cards) {
    return last(slots)
        .map(
            save ->
                new CloudSave(
                    save.version,
                    save.slot,
                    new Progress(
                        duelist,
                        save.progress.scene(),
                        save.progress.memory(),
                        cards,
                        save.progress.rivals())));
  }

  private static Optional<CloudSave> last(Collection<CloudSave> slots) {
    return slots.stream()
        .max(Comparator.comparingLong(CloudSave::version).thenComparingInt(CloudSave::slot));
  }
}
