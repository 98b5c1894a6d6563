package dev.azar.profile;

/**
 * The right to write a profile.
 *
 * @param fence rises with each login; a write must carry the latest
 * @param untilMillis from when another server may log in without taking over
 */
public record Lease(String server, long fence, long untilMillis) {
  /** The lease of a profile that nobody has logged in to. */
  public static final Lease NONE = new Lease("", 0, 0);

  /** Whether a server other than this one holds it now. */
  boolean excludes(String other, long nowMillis) {
    return nowMillis < untilMillis && !server.equals(other);
  }
}
