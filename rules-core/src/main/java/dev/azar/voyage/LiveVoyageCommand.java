package dev.azar.voyage;

import com.google.common.collect.ImmutableList;

/**
 * What a host sends the {@link LiveVoyageRules}. Read a client's packets as {@link FromPlayer}, so
 * that it cannot give itself mail or multipliers.
 */
public sealed interface LiveVoyageCommand {
  /** Only time passes. */
  record Tick() implements LiveVoyageCommand {}

  /**
   * The host says what adds to the player's luck, until it says otherwise.
   *
   * @param friends how many are nearby
   * @param multipliers each in percent
   */
  record Surroundings(int friends, ImmutableList<Integer> multipliers)
      implements LiveVoyageCommand {}

  /** The host opens mail. It is the mailbox that makes this happen once. */
  record OpenMail(VoyageMail mail) implements LiveVoyageCommand {}

  /** What a client may ask for. */
  sealed interface FromPlayer extends LiveVoyageCommand {}

  /** Casts, with bait from the box or else bought here. */
  record Cast() implements FromPlayer {}

  /** Presses on the dial. */
  record Press() implements FromPlayer {}

  /** Sets sail for an island. */
  record Sail(String island) implements FromPlayer {}

  /** Talks to a person of this island. */
  record Talk(String person) implements FromPlayer {}

  /** Picks a choice. It carries the view's {@code turn}, so a repeat is refused. */
  record Say(long turn, String choice) implements FromPlayer {}

  /** Walks away from a conversation. */
  record Bye() implements FromPlayer {}

  /** Takes a quest whose giver is here. */
  record Take(String quest) implements FromPlayer {}

  /** Finishes a quest whose giver is here. */
  record Finish(String quest) implements FromPlayer {}

  /** Gives up a quest. */
  record Drop(String quest) implements FromPlayer {}

  /** Changes to a bait, from 1. */
  record UseBait(int bait) implements FromPlayer {}

  /** Buys one of the view's wares. It names the level, so a repeat does not buy the next. */
  record Buy(String item, int level) implements FromPlayer {}

  /** Puts a menu on top of the stack. */
  record OpenMenu(String menu) implements FromPlayer {}

  /** Closes the top menu. */
  record CloseMenu() implements FromPlayer {}
}
