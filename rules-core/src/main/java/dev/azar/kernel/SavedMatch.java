package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.OptionalInt;
import org.pcollections.PVector;

/**
 * A match in progress as a plain value, which {@link Match#save} returns. It holds every secret. It
 * follows the shape of the game's state, so use a {@link Replay} to keep a match for the long term.
 *
 * @param setup the setup in its stored form
 * @param state the state in its stored form
 * @param waitingSince for each seat, the lowest step number that is not stale
 * @param packHash the hash of the pack that the match is played under. It is empty in a save of
 *     release 0.1.0, and for a match that was never told its pack by {@link Match#underPack}.
 * @param omittedSteps how many steps came before those that are listed. It is empty unless {@link
 *     Match#saveWithoutHistory} left some out.
 */
public record SavedMatch(
    RulesId rules,
    String setup,
    Rng seed,
    String state,
    PVector<Replay.Entry> steps,
    ImmutableList<Integer> waitingSince,
    Optional<String> packHash,
    OptionalInt omittedSteps) {
  /** Creates a save that lists every step. */
  public SavedMatch(
      RulesId rules,
      String setup,
      Rng seed,
      String state,
      PVector<Replay.Entry> steps,
      ImmutableList<Integer> waitingSince,
      Optional<String> packHash) {
    this(rules, setup, seed, state, steps, waitingSince, packHash, OptionalInt.empty());
  }

  /** Creates a save that does not name its pack. */
  public SavedMatch(
      RulesId rules,
      String setup,
      Rng seed,
      String state,
      PVector<Replay.Entry> steps,
      ImmutableList<Integer> waitingSince) {
    this(rules, setup, seed, state, steps, waitingSince, Optional.empty());
  }

  /** Returns how many steps the match has taken. */
  int stepsTaken() {
    return omittedSteps.orElse(0) + steps.size();
  }
}
