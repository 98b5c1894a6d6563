package dev.azar.limbo;

/**
 * Someone's last words.
 *
 * @param id the id of the run that left it
 * @param account the author's, which no other player is shown
 */
public record Echo(
    long id,
    String account,
    String name,
    int circle,
    long diedAtMillis,
    String text,
    int thanks,
    boolean rewritten) {
  /** This Echo with one more thanks. */
  Echo thanked() {
    return new Echo(id, account, name, circle, diedAtMillis, text, thanks + 1, rewritten);
  }

  /** This Echo with its one rewrite used. It keeps its thanks. */
  Echo rewrittenAs(CleanText other) {
    return new Echo(id, account, name, circle, diedAtMillis, other.text(), thanks, true);
  }
}
