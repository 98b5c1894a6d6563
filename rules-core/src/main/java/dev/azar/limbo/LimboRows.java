package dev.azar.limbo;

import java.util.List;
import java.util.Optional;

/**
 * The questions that a command may ask of a host's store. One index can answer each of them.
 *
 * <pre>{@code
 * Limbo part = rules.fetch(rows, command, now);
 * LimboReply reply = rules.serve(part, command, now);
 * store(LimboChanges.between(part, reply.state()));
 * }</pre>
 *
 * <p>Do all three in one transaction, and one command at a time. {@code LimboDatabase} in {@code
 * rules-data} does this over JDBC. A list is in any order unless its method names one.
 */
public interface LimboRows {
  /** Returns the one header. */
  LimboHeader header();

  /** Returns the account's session. */
  Optional<LimboSession> session(String account);

  /** Returns the fight with this id. */
  Optional<Bout> bout(long id);

  /** Returns every fight. Only a restart asks. */
  List<Bout> bouts();

  /** Returns the alarms that are due at this time or before it. */
  List<LimboAlarm> alarmsDueBy(long millis);

  /** Returns the alarms with this subject. */
  List<LimboAlarm> alarmsOf(String subject);

  /** Returns the Echo with this id. */
  Optional<Echo> echo(long id);

  /** Returns a page of a circle's Echoes: the most thanked first, then the oldest, then by id. */
  List<Echo> favouriteEchoes(int circle, int skip, int most);

  /** Returns a circle's first Echoes from this id on, by rising or by falling id. */
  List<Echo> echoesFrom(int circle, long id, boolean rising, int most);

  /** Returns whether these thanks have been given. */
  boolean has(Thanks thanks);

  /** Returns a circle's first unclaimed souls from this id on, by rising or by falling id. */
  List<LostSoul> soulsFrom(int circle, long id, boolean rising, int most);

  /** Returns the first descents, in their natural order. */
  List<Descent> bestDescents(int most);
}
