package dev.azar.limbo;

/**
 * A timer. The natural order is that of firing.
 *
 * @param subject an account; for {@code DEATH}, the id of the run
 */
public record LimboAlarm(long dueMillis, Kind kind, String subject)
    implements Comparable<LimboAlarm> {
  /** What is due. Within one millisecond, they fire in this order. */
  public enum Kind {
    /** A session ends. */
    SESSION,
    /** A player may have gone quiet. */
    IDLE,
    /** A death is no longer recent. */
    DEATH,
    /** A player has waited long enough for a spectre. */
    SPECTRE,
    /** A player has not acted in time. */
    TURN
  }

  @Override
  public int compareTo(LimboAlarm other) {
    if (dueMillis != other.dueMillis) {
      return Long.compare(dueMillis, other.dueMillis);
    }
    return kind == other.kind ? subject.compareTo(other.subject) : kind.compareTo(other.kind);
  }
}
