package com.example.referee;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.story.TicketFile;
import dev.azar.story.DuelRecord;
import dev.azar.story.Reward;
import dev.azar.story.Ticket;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.result.ResultIterable;

/** One SQLite file, with Azar's records as JSON. A method returns once its change is on disk. */
final class Store implements AutoCloseable {
  private static final String SCHEMA =
      """
      CREATE TABLE IF NOT EXISTS secret (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
      CREATE TABLE IF NOT EXISTS accounts (id TEXT PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS open_tickets (
        id TEXT PRIMARY KEY, account TEXT NOT NULL UNIQUE, expires INTEGER NOT NULL,
        json TEXT NOT NULL);
      CREATE INDEX IF NOT EXISTS by_expiry ON open_tickets (expires);
      CREATE TABLE IF NOT EXISTS duels (
        ticket TEXT PRIMARY KEY, at INTEGER NOT NULL, json TEXT NOT NULL);
      """;

  /** Release 0.1.0 stored a ticket bare, without the two keys that name its format. */
  private static final String UPGRADE =
      """
      UPDATE open_tickets SET json = json_set(json, '$.azar', 'ticket', '$.format', 1)
      WHERE json_extract(json, '$.azar') IS NULL
      """;

  private final Handle db;

  Store(Path file) {
    db = Jdbi.open("jdbc:sqlite:" + file + "?journal_mode=WAL&synchronous=FULL");
    db.createScript(SCHEMA).execute();
    db.execute(UPGRADE);
  }

  /** Runs work on other tables, one piece at a time. Work inside other work shares its commit. */
  synchronized <T> T transaction(Function<Handle, T> work) {
    return db.inTransaction(work::apply);
  }

  /** The secret is drawn on the first start and kept, so that tickets outlive a restart. */
  synchronized byte[] secret() {
    byte[] fresh = new byte[32];
    new SecureRandom().nextBytes(fresh);
    db.execute("INSERT OR IGNORE INTO secret VALUES (?, ?)", 1, fresh);
    return db.select("SELECT bytes FROM secret").mapTo(byte[].class).one();
  }

  synchronized void save(Account account) {
    db.execute("REPLACE INTO accounts VALUES (?, ?)", account.id().toString(), Json.write(account));
  }

  synchronized Optional<Account> account(UUID id) {
    return read(Account.class, "SELECT json FROM accounts WHERE id = ?", id.toString()).findOne();
  }

  /** Returns the account's open ticket: the one that it had, or else this one. */
  synchronized Ticket keepUnlessOneIsOpen(Ticket ticket) {
    String account = ticket.terms().account().toString();
    db.execute(
        "INSERT INTO open_tickets VALUES (?, ?, ?, ?) ON CONFLICT (account) DO NOTHING",
        ticket.id(),
        account,
        ticket.terms().expiresAtMillis(),
        TicketFile.text(ticket));
    return tickets("SELECT json FROM open_tickets WHERE account = ?", account).one();
  }

  synchronized boolean isSettled(String ticket) {
    return db.select("SELECT 1 FROM duels WHERE ticket = ?", ticket)
        .mapTo(int.class)
        .findOne()
        .isPresent();
  }

  /** Settles and pays in one transaction. The ticket's key lets only the first caller through. */
  synchronized boolean settle(Ticket ticket, DuelRecord duel, Optional<Reward> reward) {
    return db.inTransaction(
        unused -> {
          String insert = "INSERT INTO duels VALUES (?, ?, ?) ON CONFLICT (ticket) DO NOTHING";
          if (db.execute(insert, ticket.id(), duel.atMillis(), Json.write(duel)) == 0) {
            return false;
          }
          db.execute("DELETE FROM open_tickets WHERE id = ?", ticket.id());
          reward.ifPresent(
              won -> save(account(duel.account()).orElseThrow().afterBeating(duel.rival(), won)));
          return true;
        });
  }

  /** Walking away from a duel loses it. */
  synchronized void forfeitExpired(long now) {
    tickets("SELECT json FROM open_tickets WHERE expires <= ?", now)
        .list()
        .forEach(ticket -> settle(ticket, ticket.abandoned(), Optional.empty()));
  }

  synchronized List<DuelRecord> duels() {
    return read(DuelRecord.class, "SELECT json FROM duels ORDER BY at, rowid").list();
  }

  @Override
  public synchronized void close() {
    db.close();
  }

  private ResultIterable<Ticket> tickets(String query, Object argument) {
    return db.select(query, argument)
        .mapTo(String.class)
        .map(json -> TicketFile.read(InputFile.ofText("an open ticket", json)));
  }

  private <T> ResultIterable<T> read(Class<T> type, String query, Object... arguments) {
    return db.select(query, arguments).mapTo(String.class).map(json -> Json.read(json, type));
  }
}
