package dev.azar.limbo;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;

/** Limbo during one step. The rules change it in place; a refusal throws it away. */
final class LimboDraft {
  final Rng rng;
  long now;
  long runs;
  long tickets;
  int recentDeaths;
  Remains remains;
  PSortedMap<Long, Entrant> queue;
  PSortedMap<Long, Bout> bouts;

  private final List<LimboEvent> events = new ArrayList<>();
  private PSortedMap<String, LimboSession> sessions;
  private PSortedMap<Integer, Integer> activeByCircle;
  private PSortedSet<LimboAlarm> alarms;

  /** A step asks for one account's session many times, and each search misses the cache. */
  private @Nullable String lastAccount;

  private @Nullable LimboSession lastSession;

  LimboDraft(Limbo limbo) {
    this.rng = limbo.rng();
    this.now = limbo.nowMillis();
    this.runs = limbo.runs();
    this.tickets = limbo.tickets();
    this.sessions = limbo.sessions();
    this.activeByCircle = limbo.activeByCircle();
    this.recentDeaths = limbo.recentDeaths();
    this.remains = limbo.remains();
    this.queue = limbo.queue();
    this.bouts = limbo.bouts();
    this.alarms = limbo.alarms();
  }

  Step<Limbo, LimboEvent> accepted() {
    return Step.accepted(
        new Limbo(
            rng,
            now,
            runs,
            tickets,
            sessions,
            activeByCircle,
            recentDeaths,
            remains,
            queue,
            bouts,
            alarms),
        events);
  }

  Optional<LimboSession> findSession(String account) {
    if (!account.equals(lastAccount)) {
      remember(account, sessions.get(account));
    }
    return Optional.ofNullable(lastSession);
  }

  LimboSession session(String account) {
    return findSession(account).orElseThrow();
  }

  LimboRun run(String account) {
    return session(account).run().orElseThrow();
  }

  <T extends Encounter> Optional<T> encounter(String account, Class<T> kind) {
    return session(account).run().flatMap(run -> run.encounter(kind));
  }

  void put(String account, LimboSession session) {
    recount(findSession(account).map(LimboSession::activeCircle).orElse(0), session.activeCircle());
    sessions = sessions.plus(account, session);
    remember(account, session);
  }

  void put(String account, LimboRun run) {
    put(account, session(account).withRun(Optional.of(run)));
  }

  /** Its run must have ended, or it would still be counted. */
  void dropSession(String account) {
    sessions = sessions.minus(account);
    remember(account, null);
  }

  private void remember(String account, @Nullable LimboSession session) {
    lastAccount = account;
    lastSession = session;
  }

  void set(long dueMillis, LimboAlarm.Kind kind, String subject) {
    alarms = alarms.plus(new LimboAlarm(dueMillis, kind, subject));
  }

  void cancel(long dueMillis, LimboAlarm.Kind kind, String subject) {
    alarms = alarms.minus(new LimboAlarm(dueMillis, kind, subject));
  }

  /** Moves the clock on, stopping at each alarm on the way. */
  void advanceTo(long millis, Consumer<LimboAlarm> ring) {
    while (!alarms.isEmpty() && alarms.first().dueMillis() <= millis) {
      LimboAlarm alarm = alarms.first();
      alarms = alarms.minusFirst();
      now = alarm.dueMillis();
      ring.accept(alarm);
    }
    now = millis;
  }

  long inSeconds(long seconds) {
    return now + 1000 * seconds;
  }

  void tell(String account, LimboNews news) {
    events.add(new LimboEvent(now, Optional.of(account), news));
  }

  void tellEveryone(LimboNews news) {
    events.add(new LimboEvent(now, Optional.empty(), news));
  }

  private void recount(int circleBefore, int circleAfter) {
    if (circleBefore != circleAfter) {
      count(circleBefore, -1);
      count(circleAfter, 1);
    }
  }

  private void count(int circle, int change) {
    if (circle > 0) {
      int active = activeByCircle.getOrDefault(circle, 0) + change;
      activeByCircle =
          active == 0 ? activeByCircle.minus(circle) : activeByCircle.plus(circle, active);
    }
  }
}
