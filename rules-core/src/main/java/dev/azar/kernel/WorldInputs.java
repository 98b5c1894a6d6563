package dev.azar.kernel;

import java.util.function.Supplier;

/**
 * What a run of a world takes from outside its rules, its pack and its commands, such as the move
 * of a bot that a later release may improve. A {@link WorldReplay} records each answer, and gives
 * it back when it is run again; see {@link World#withInputs}.
 */
public interface WorldInputs {
  /** Those of a live run, in which every answer is worked out. */
  WorldInputs LIVE = (question, fresh) -> fresh.get();

  /**
   * Returns the recorded answer to a question, or else a fresh one.
   *
   * @param question stored in replays, so it must stay the same in every release
   */
  String answer(String question, Supplier<String> fresh);
}
