package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.immutables.value.Value;

/** Every number and line of the lobby that a designer might change. */
@Value.Immutable
public interface LobbyPack {

  /** Whether the waiting room shows who is a regular. */
  @Value.Default
  default boolean labelRegulars() {
    return false;
  }

  /** The fewest seats that a room may have. */
  int leastSeats();

  /** The most seats that a room may have. */
  int mostSeats();

  /** How long a seat stays empty before a regular takes it. */
  Span seatDelay();

  /** The same for the last free seat, which is left longer for a human. */
  Span lastSeatDelay();

  /** How long a full room must be quiet to start by itself. */
  int quietSeconds();

  /** How long a regular thinks over one decision. */
  Span thinking();

  /** How long a human has to act. Without it, a match waits for ever. */
  @Value.Default
  default Optional<TurnClock> turnClock() {
    return Optional.empty();
  }

  /** The step at which a match is stopped as unfinished. */
  int longestMatch();

  /** Who says what, and how often. */
  Chat chat();

  /** What a match earns. */
  Experience experience();

  /** Which bot plays for which personality. The first style that fits wins. */
  ImmutableList<Style> styles();

  /** How character shapes play. Without it, a regular plays just as its bot does. */
  @Value.Default
  default Optional<Temperaments> temperaments() {
    return Optional.empty();
  }

  /** The regulars. */
  ImmutableList<Persona> personas();

  /** Checks the pack as it is built. */
  @Value.Check
  default void check() {
    Faults faults =
        new Faults()
            .range("leastSeats", leastSeats(), 2, 100)
            .range("mostSeats", mostSeats(), leastSeats(), 100)
            .range("quietSeconds", quietSeconds(), 0, Span.LONGEST_SECONDS)
            .range("longestMatch", longestMatch(), 1, 1_000_000);
    Set<String> ids = new TreeSet<>();
    for (int i = 0; i < personas().size(); i++) {
      String id = personas().get(i).id();
      faults.check(ids.add(id), "personas[" + i + "].id", "\"%s\" is used twice. Change one.", id);
    }
    faults.throwIfAny();
  }

  /** A time that is drawn to the millisecond, both ends included. */
  record Span(int leastSeconds, int mostSeconds) {
    static final int LONGEST_SECONDS = 7 * 24 * 60 * 60;

    /** Checks that the ends are in order, and within a week. */
    public Span {
      new Faults()
          .range("leastSeconds", leastSeconds, 0, LONGEST_SECONDS)
          .range("mostSeconds", mostSeconds, leastSeconds, LONGEST_SECONDS)
          .throwIfAny();
    }

    long drawMillis(Rng rng) {
      return rng.draws().between(leastSeconds * 1000, mostSeconds * 1000);
    }
  }

  /**
   * The rules of the chat.
   *
   * @param longestLine in code points, for a human's line
   * @param greetPercent the chance that a regular greets as it sits down
   * @param remarkPercent the chance that it says a line after a move
   */
  record Chat(int longestLine, int greetPercent, int remarkPercent) {
    /** Checks the ranges. */
    public Chat {
      new Faults()
          .range("longestLine", longestLine, 1, 10_000)
          .range("greetPercent", greetPercent, 0, 100)
          .range("remarkPercent", remarkPercent, 0, 100)
          .throwIfAny();
    }
  }

  /**
   * XP for a win, for any other finished match, and for each level.
   *
   * @param regularAwardsPerDay the most awards that one regular gets in a UTC day
   */
  record Experience(int win, int played, int perLevel, int regularAwardsPerDay) {
    /** Checks the ranges. */
    public Experience {
      new Faults()
          .range("win", win, 0, 1_000_000)
          .range("played", played, 0, 1_000_000)
          .range("perLevel", perLevel, 1, 1_000_000)
          .range("regularAwardsPerDay", regularAwardsPerDay, 0, 1_000_000)
          .throwIfAny();
    }
  }

  /**
   * A way to play. It fits a persona with at least this caution and boldness, in a decision whose
   * name starts with {@code decision}, in a game that has one of these bots.
   */
  record Style(
      Optional<String> decision,
      @Default("0") int caution,
      @Default("0") int boldness,
      ImmutableList<String> bots) {
    /** Checks the ranges. */
    public Style {
      new Faults()
          .range("caution", caution, 0, 100)
          .range("boldness", boldness, 0, 100)
          .check(!bots.isEmpty(), "bots", "names no bot. Add one, such as greedy.")
          .throwIfAny();
    }

    boolean fits(Persona persona, String openDecision) {
      return persona.caution() >= caution
          && persona.boldness() >= boldness
          && decision.map(openDecision::startsWith).orElse(true);
    }
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableLobbyPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
