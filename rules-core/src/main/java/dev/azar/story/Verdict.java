package dev.azar.story;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * The referee's decision on a submission.
 *
 * @param reason a sentence for the player or the log
 * @param step the action at fault, from 1, for an illegal action or a divergence
 * @param reward what to pay; present only for an accepted win
 */
public record Verdict(Kind kind, String reason, OptionalInt step, Optional<Reward> reward) {
  /** The referee's answer to a second submission, for a host whose transaction lost the race. */
  public static final Verdict ALREADY_SETTLED =
      of(Kind.ALREADY_SETTLED, "That ticket is already settled.");

  /** The decisions, in the order in which the referee looks for them. */
  public enum Kind {
    /** The log is longer than any duel needs. It was not replayed. */
    OVERSIZED,
    /** The rank is outside 0 to 4, or actions and fingerprints differ in number. */
    MALFORMED,
    /** This server did not sign the ticket as it stands. */
    FORGED_TICKET,
    /** The ticket was settled before. */
    ALREADY_SETTLED,
    /** The ticket's time is up. */
    EXPIRED_TICKET,
    /** The ticket is for other rules, another pack or another rival program. */
    OTHER_VERSION,
    /** An action was not the player's to take. */
    ILLEGAL_ACTION,
    /** A fingerprint is not that of the replayed duel. */
    DIVERGENCE,
    /** The log ends before the duel does. */
    UNFINISHED,
    /** The duel did not end with the win or the rank that is claimed. */
    FALSE_CLAIM,
    /** The duel was played as claimed, whether won or lost. This settles the ticket. */
    ACCEPTED
  }

  /** Whether the ticket is now to be marked as settled. */
  public boolean accepted() {
    return kind == Kind.ACCEPTED;
  }

  /** The row for the ranking, given the submission's own ticket; empty unless it was accepted. */
  public Optional<DuelRecord> record(Ticket ticket, long nowMillis) {
    Ticket.Terms terms = ticket.terms();
    int starchips = reward.map(Reward::starchips).orElse(0);
    return accepted()
        ? Optional.of(
            new DuelRecord(
                terms.account(),
                terms.encounter().rival(),
                reward.isPresent(),
                starchips,
                nowMillis))
        : Optional.empty();
  }

  static Verdict of(Kind kind, String reason) {
    return new Verdict(kind, reason, OptionalInt.empty(), Optional.empty());
  }

  static Verdict at(int step, Kind kind, String reason) {
    return new Verdict(
        kind, "Step " + step + ": " + reason, OptionalInt.of(step), Optional.empty());
  }
}
