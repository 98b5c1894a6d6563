package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ObjectArrays;
import java.util.Optional;

/**
 * Whom a match is shown to.
 *
 * @param seat the seat that is called "you"; empty for a spectator
 * @param names what to call each seat, in order
 */
public record Audience(Words words, Optional<Seat> seat, ImmutableList<String> names) {
  /** Whether this is the reader's own seat. */
  public boolean isYou(Seat other) {
    return seat.isPresent() && seat.get().equals(other);
  }

  /** Returns what a seat is called. */
  public String name(Seat other) {
    return names.get(other.number());
  }

  /**
   * Returns a sentence about a seat. Beside the given values it may use {@code you}, which is
   * {@code yes} for the reader's own seat, and {@code player}, which is the seat's name.
   */
  public String about(Seat subject, String key, Object... namesAndValues) {
    Object[] who = {"you", isYou(subject), "player", name(subject)};
    return words.say(key, ObjectArrays.concat(who, namesAndValues, Object.class));
  }

  /** Returns "You" for the reader's own seat, and the name of any other, as a heading. */
  public String label(Seat subject) {
    return about(subject, "match.label");
  }

  /** Returns who has won, in words that suit any game. */
  public String verdict(Outcome outcome) {
    ImmutableList<Seat> winners = outcome.winners();
    if (winners.isEmpty()) {
      return words.say(names.size() == 1 ? "match.lost" : "match.drawn");
    }
    if (winners.size() == 1) {
      return about(winners.get(0), "match.won");
    }
    return words.say(
        "match.shared",
        "you",
        winners.stream().anyMatch(this::isYou),
        "players",
        words.list(winners.stream().map(this::name).toList()));
  }
}
