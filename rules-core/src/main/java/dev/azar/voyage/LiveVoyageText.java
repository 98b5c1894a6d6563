package dev.azar.voyage;

import static com.google.common.base.Strings.lenientFormat;

import dev.azar.kernel.Step;

/** The refusals that the live voyage adds to those of the story and the dial. */
final class LiveVoyageText {
  private LiveVoyageText() {}

  static <S, E> Step<S, E> backInTime(long sent, long now) {
    return Step.refused(
        "voyage.back-in-time",
        lenientFormat("That was at %s ms, but the voyage is already at %s ms.", sent, now));
  }

  static <S, E> Step<S, E> badTime(long sent) {
    return Step.refused(
        "voyage.bad-time", lenientFormat("%s is past the year 9998. Give milliseconds.", sent));
  }

  static <S, E> Step<S, E> badSurroundings(int most) {
    return Step.refused(
        "voyage.bad-surroundings",
        lenientFormat(
            "Give 0 or more friends, and up to %s multipliers of 1 to 1000000 percent.", most));
  }

  static <S, E> Step<S, E> badMail() {
    return Step.refused("voyage.bad-mail", "That mail holds nothing that this game knows.");
  }

  static <S, E> Step<S, E> busy(VoyageTask task) {
    if (task instanceof VoyageTask.AtRest) {
      return Step.refused("dialogue.busy", "You are in a conversation. Pick a choice, or say bye.");
    }
    return Step.refused(
        "voyage.busy",
        task instanceof VoyageTask.UnderSail ? "You are at sea." : "Your line is in the water.");
  }

  static <S, E> Step<S, E> stale() {
    return Step.refused("dialogue.stale", "That answers another point of the conversation.");
  }

  static <S, E> Step<S, E> noFight() {
    return Step.refused("voyage.no-fight", "There is no fish on the line.");
  }

  static <S, E> Step<S, E> noBait() {
    return Step.refused(
        "fishing.no-bait",
        "You have none of that bait, and cannot pay for it. Change to a cheaper one.");
  }

  static <S, E> Step<S, E> notForSale() {
    return Step.refused("voyage.not-for-sale", "That is not for sale. Bait is bought as you cast.");
  }

  static <S, E> Step<S, E> tooPoor(long price, long coins) {
    return Step.refused(
        "fishing.too-poor", lenientFormat("That costs %s coins, and you have %s.", price, coins));
  }
}
