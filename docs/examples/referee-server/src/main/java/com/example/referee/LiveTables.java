package com.example.referee;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.live.LiveFile;
import dev.azar.live.LiveEvent;
import dev.azar.live.LiveMatch;
import dev.azar.live.LiveMatches;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Live duels in the database: a row for each that is rewritten, and a row for each event. */
final class LiveTables {
  private static final String SCHEMA =
      """
      CREATE TABLE IF NOT EXISTS live_duels (
        id INTEGER PRIMARY KEY AUTOINCREMENT, first_key TEXT NOT NULL, second_key TEXT NOT NULL,
        running INTEGER NOT NULL DEFAULT 0, json TEXT);
      CREATE TABLE IF NOT EXISTS live_events (
        duel INTEGER NOT NULL, number INTEGER NOT NULL, json TEXT NOT NULL,
        PRIMARY KEY (duel, number));
      """;

  /** A duel's id, which lets anyone watch, and the key that takes each seat. */
  record Invitation(String id, List<String> keys) {}

  private final Store store;

  LiveTables(Store store) {
    this.store = store;
    store.transaction(db -> db.createScript(SCHEMA).execute());
  }

  Invitation create() {
    List<String> keys = List.of(UUID.randomUUID().toString(), UUID.randomUUID().toString());
    String insert = "INSERT INTO live_duels (first_key, second_key) VALUES (?, ?) RETURNING id";
    return new Invitation(
        store.transaction(db -> db.select(insert, keys.toArray()).mapTo(String.class).one()), keys);
  }

  /** SQLite takes {@code 01} for 1, so use the id that this returns. */
  Optional<Invitation> invitation(String id) {
    return store.transaction(
        db ->
            db.select("SELECT id, first_key, second_key FROM live_duels WHERE id = ?", id)
                .map(
                    (row, unused) ->
                        new Invitation(
                            row.getString(1), List.of(row.getString(2), row.getString(3))))
                .findOne());
  }

  /** It is empty until both players have come. */
  Optional<LiveMatch> match(String id) {
    return texts("SELECT json FROM live_duels WHERE id = ? AND json NOT NULL", id).stream()
        .map(json -> LiveFile.read(InputFile.ofText("live duel " + id, json)))
        .findAny();
  }

  List<String> running() {
    return texts("SELECT id FROM live_duels WHERE running");
  }

  /** The state and its events share one commit, so a crash cannot part them. */
  void save(LiveMatches.Change change) {
    store.transaction(
        db -> {
          for (LiveEvent event : change.events()) {
            db.execute(
                "INSERT INTO live_events VALUES (?, ?, ?)",
                change.id(),
                event.number(),
                Json.write(event));
          }
          return db.execute(
              "UPDATE live_duels SET json = ?, running = ? WHERE id = ?",
              LiveFile.text(change.match()),
              change.match().outcome().isEmpty(),
              change.id());
        });
  }

  /** Returns the events after this number, secrets included. */
  List<LiveEvent> eventsAfter(String id, int number) {
    String query = "SELECT json FROM live_events WHERE duel = ? AND number > ? ORDER BY number";
    return texts(query, id, number).stream().map(json -> Json.read(json, LiveEvent.class)).toList();
  }

  private List<String> texts(String query, Object... arguments) {
    return store.transaction(db -> db.select(query, arguments).mapTo(String.class).list());
  }
}
