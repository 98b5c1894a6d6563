package dev.azar.limbo;

import dev.azar.kernel.Rng;
import java.util.Optional;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * All of Limbo at one moment, secrets included. No player is shown this.
 *
 * @param runs how many runs have begun, which is the id of the next
 * @param tickets how many have joined the queue, which is the next ticket
 * @param sessions by account
 * @param activeByCircle an index of the sessions, so that a summary need not walk them
 * @param recentDeaths how many {@code DEATH} alarms are set
 * @param queue by ticket
 * @param bouts by id, which is the ticket of seat 0
 */
public record Limbo(
    Rng rng,
    long nowMillis,
    long runs,
    long tickets,
    PSortedMap<String, LimboSession> sessions,
    PSortedMap<Integer, Integer> activeByCircle,
    int recentDeaths,
    Remains remains,
    PSortedMap<Long, Entrant> queue,
    PSortedMap<Long, Bout> bouts,
    PSortedSet<LimboAlarm> alarms) {
  /** Limbo with nobody in it, at time 0. */
  public static Limbo empty(Rng seed) {
    return new Limbo(
        seed,
        0,
        0,
        0,
        TreePMap.empty(),
        TreePMap.empty(),
        0,
        Remains.NONE,
        TreePMap.empty(),
        TreePMap.empty(),
        TreePSet.empty());
  }

  /** The run that this account has in progress. */
  public Optional<LimboRun> runOf(String account) {
    return Optional.ofNullable(sessions.get(account)).flatMap(LimboSession::run);
  }

  /** The fight that this account is in. */
  public Optional<Bout> boutOf(String account) {
    return runOf(account)
        .flatMap(run -> run.encounter(Encounter.InBout.class))
        .map(in -> bouts.get(in.bout()));
  }
}
