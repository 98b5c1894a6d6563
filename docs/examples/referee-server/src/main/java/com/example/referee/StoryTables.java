package com.example.referee;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.story.StoryAccountFile;
import dev.azar.story.DuelRecord;
import dev.azar.story.StoryAccount;
import dev.azar.story.StoryAnswer;
import java.util.List;
import java.util.UUID;

/** A row for each player's story, and one for each duel that was settled in a story. */
final class StoryTables {
  private static final String SCHEMA =
      """
      CREATE TABLE IF NOT EXISTS stories (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, revision INTEGER NOT NULL, expires INTEGER,
        json TEXT NOT NULL);
      CREATE INDEX IF NOT EXISTS stories_by_expiry ON stories (expires);
      CREATE TABLE IF NOT EXISTS story_duels (at INTEGER NOT NULL, json TEXT NOT NULL);
      """;

  private final Store store;

  StoryTables(Store store) {
    this.store = store;
    store.transaction(db -> db.createScript(SCHEMA).execute());
  }

  void insert(StoryAccount account) {
    store.transaction(
        db ->
            db.execute(
                "INSERT INTO stories VALUES (?, ?, ?, NULL, ?)",
                account.id().toString(),
                account.progress().duelist().name(),
                account.revision(),
                StoryAccountFile.text(account)));
  }

  /** Stores an answer and its duel together, unless the story has left that revision. */
  boolean replace(long revision, StoryAnswer answer) {
    StoryAccount account = answer.account();
    Long expires = account.duel().map(open -> open.ticket().terms().expiresAtMillis()).orElse(null);
    return store.transaction(
        db -> {
          int changed =
              db.execute(
                  "UPDATE stories SET revision = ?, expires = ?, json = ? WHERE id = ? AND revision = ?",
                  account.revision(),
                  expires,
                  StoryAccountFile.text(account),
                  account.id().toString(),
                  revision);
          if (changed == 1 && answer.record().isPresent()) {
            DuelRecord duel = answer.record().get();
            db.execute("INSERT INTO story_duels VALUES (?, ?)", duel.atMillis(), Json.write(duel));
          }
          return changed == 1;
        });
  }

  StoryAccount account(UUID id) {
    String json = column("SELECT json FROM stories WHERE id = ?", id.toString()).get(0);
    return StoryAccountFile.read(InputFile.ofText("the story of " + id, json));
  }

  String name(UUID id) {
    return column("SELECT name FROM stories WHERE id = ?", id.toString()).get(0);
  }

  List<UUID> withExpiredDuel(long now) {
    return column("SELECT id FROM stories WHERE expires <= ?", now).stream()
        .map(UUID::fromString)
        .toList();
  }

  List<DuelRecord> duels() {
    return column("SELECT json FROM story_duels ORDER BY at, rowid").stream()
        .map(json -> Json.read(json, DuelRecord.class))
        .toList();
  }

  private List<String> column(String query, Object... arguments) {
    return store.transaction(db -> db.select(query, arguments).mapTo(String.class).list());
  }
}
