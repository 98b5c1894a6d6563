package dev.azar.limbo;

/** That an account has thanked an Echo, which it can never do again. */
public record Thanks(long echo, String account) implements Comparable<Thanks> {
  @Override
  public int compareTo(Thanks other) {
    return echo == other.echo ? account.compareTo(other.account) : Long.compare(echo, other.echo);
  }
}
