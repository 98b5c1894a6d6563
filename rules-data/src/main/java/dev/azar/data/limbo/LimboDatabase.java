package dev.azar.data.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Step;
import dev.azar.limbo.LeaderboardEntry;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboChanges;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboReply;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.Presence;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * Limbo in a SQLite database, in tables whose names begin with {@code limbo_}. A command reads and
 * writes only its own rows, and gives the events that it would give in memory.
 *
 * <pre>{@code
 * Connection connection = DriverManager.getConnection("jdbc:sqlite:limbo.db");
 * LimboDatabase limbo = LimboDatabase.open(connection, rules, Limbo.empty(seed));
 * limbo.restart();
 * LimboReply reply = limbo.serve(command, now);
 * }</pre>
 *
 * <p>The host brings the driver and owns the connection, which one thread may use at a time. Each
 * call is one transaction. With auto-commit off it is part of the host's transaction instead, so
 * that a reward can be paid in the same commit. A call that throws has changed nothing.
 *
 * <p>The state in a reply or a step is only the part that the command needed; do not keep it.
 */
public final class LimboDatabase {
  private final Sql sql;
  private final LimboTables tables;
  private final LimboRules rules;

  private LimboDatabase(Connection connection, LimboRules rules) {
    this.sql = new Sql(connection);
    this.tables = new LimboTables(sql);
    this.rules = rules;
  }

  /**
   * Opens the Limbo in this database. One that a later release wrote is refused with a {@link
   * BadInputException}.
   *
   * @param ifNew the world to store if the database has none: an empty one, or a save
   */
  public static LimboDatabase open(Connection connection, LimboRules rules, Limbo ifNew)
      throws SQLException {
    LimboDatabase database = new LimboDatabase(connection, rules);
    return database.sql.transaction(
        () -> {
          if (database.tables.createUnlessPresent()) {
            database.tables.write(LimboChanges.between(Limbo.empty(ifNew.rng()), ifNew));
          }
          return database;
        });
  }

  /** Serves a player's request, as {@link LimboRules#serve} does, and stores what came of it. */
  public LimboReply serve(LimboCommand.ByPlayer command, long nowMillis) throws SQLException {
    return sql.transaction(
        () -> {
          Limbo part = rules.fetch(tables, command, nowMillis);
          LimboReply reply = rules.serve(part, command, nowMillis);
          tables.write(LimboChanges.between(part, reply.state()));
          return reply;
        });
  }

  /** Applies one of the host's own commands, as {@link LimboRules#step} does, and stores it. */
  public Step<Limbo, LimboEvent> step(LimboCommand command, long nowMillis) throws SQLException {
    return step(command, () -> nowMillis);
  }

  /** Drops the fights, as {@link LimboRules#restart} does. Call it when the server starts. */
  public Step.Accepted<Limbo, LimboEvent> restart() throws SQLException {
    return step(new LimboCommand.Restart(), () -> tables.header().nowMillis()).orThrow();
  }

  /** Returns when the host should next tick. */
  public OptionalLong nextWake() throws SQLException {
    return sql.transaction(tables::firstAlarm);
  }

  /** Returns the summary, as {@link LimboRules#presence} does. */
  public Presence presence(long nowMillis) throws SQLException {
    return sql.transaction(
        () -> rules.presence(rules.fetch(tables, new LimboCommand.Tick(), nowMillis), nowMillis));
  }

  /** Returns so many entries from the top, held between none and the pack's most. */
  public ImmutableList<LeaderboardEntry> leaderboard(int entries) throws SQLException {
    return sql.transaction(() -> rules.fetchLeaderboard(tables, entries));
  }

  private Step<Limbo, LimboEvent> step(LimboCommand command, Supplier<Long> clock)
      throws SQLException {
    return sql.transaction(
        () -> {
          long now = clock.get();
          Limbo part = rules.fetch(tables, command, now);
          Step<Limbo, LimboEvent> step = rules.step(part, command, now);
          if (step instanceof Step.Accepted<Limbo, LimboEvent> accepted) {
            tables.write(LimboChanges.between(part, accepted.state()));
          }
          return step;
        });
  }
}
