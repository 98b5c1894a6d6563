package dev.azar.limbo;

import java.util.Optional;

/**
 * News, with when it happened and whom it is for. That of a timer has the time when it was due.
 *
 * @param to the one account that may be shown it; empty for the bell, which everyone hears
 */
public record LimboEvent(long atMillis, Optional<String> to, LimboNews news) {
  /** Whether this account may be shown the news. */
  public boolean reaches(String account) {
    return to.isEmpty() || to.get().equals(account);
  }
}
