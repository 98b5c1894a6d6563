package com.example.referee;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.azar.story.Identity;
import io.javalin.http.ConflictResponse;
import io.javalin.http.UnauthorizedResponse;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.BiConsumer;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Players' names, passwords and sessions. Only hashes of passwords and tokens are stored. */
final class Logins {
  static final Duration SESSION_LIFE = Duration.ofDays(30);
  private static final int HASH_ROUNDS = 210_000;
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final String SCHEMA =
      """
      CREATE TABLE IF NOT EXISTS players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE,
        salt BLOB NOT NULL, hash BLOB NOT NULL);
      CREATE TABLE IF NOT EXISTS sessions (
        hash TEXT PRIMARY KEY, player TEXT NOT NULL, expires INTEGER NOT NULL);
      """;

  /** Keyboards differ in how they type an accent, and phones add a space after a word. */
  record Credentials(String name, String password) {
    Credentials {
      name = new Identity(Normalizer.normalize(name.strip(), Normalizer.Form.NFC), "").name();
      password = Normalizer.normalize(password, Normalizer.Form.NFC);
      checkArgument(
          password.length() >= 8 && password.length() <= 200,
          "a password has 8 to 200 characters.");
    }
  }

  record Session(String token) {}

  private final Store store;
  private final InstantSource clock;

  Logins(Store store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
    store.transaction(db -> db.createScript(SCHEMA).execute());
  }

  /** Whatever else a new player needs is stored in the same transaction. */
  UUID signUp(Credentials given, BiConsumer<UUID, String> alsoStore) {
    UUID id = UUID.randomUUID();
    byte[] salt = randomBytes();
    byte[] hash = hash(given.password(), salt);
    return store.transaction(
        db -> {
          String insert = "INSERT INTO players VALUES (?, ?, ?, ?) ON CONFLICT (name) DO NOTHING";
          if (db.execute(insert, id.toString(), given.name(), salt, hash) == 0) {
            throw new ConflictResponse("That name is taken.");
          }
          alsoStore.accept(id, given.name());
          return id;
        });
  }

  UUID signIn(Credentials given) {
    return store
        .transaction(
            db ->
                db.select("SELECT * FROM players WHERE name = ?", given.name())
                    .mapToMap()
                    .findOne())
        .filter(
            row ->
                row.get("salt") instanceof byte[] salt
                    && row.get("hash") instanceof byte[] hash
                    && MessageDigest.isEqual(hash, hash(given.password(), salt)))
        .map(row -> UUID.fromString(String.valueOf(row.get("id"))))
        .orElseThrow(() -> new UnauthorizedResponse("The name or the password is wrong."));
  }

  Session openSession(UUID player) {
    String token = HexFormat.of().formatHex(randomBytes());
    long now = clock.millis();
    store.transaction(
        db -> {
          db.execute("DELETE FROM sessions WHERE expires <= ?", now);
          long expires = now + SESSION_LIFE.toMillis();
          return db.execute(
              "INSERT INTO sessions VALUES (?, ?, ?)", hash(token), player.toString(), expires);
        });
    return new Session(token);
  }

  void closeSession(String token) {
    store.transaction(db -> db.execute("DELETE FROM sessions WHERE hash = ?", hash(token)));
  }

  /** Whose session this is. Without one, the request is answered with 401. */
  UUID player(String token) {
    String query = "SELECT player FROM sessions WHERE hash = ? AND expires > ?";
    return store
        .transaction(
            db -> db.select(query, hash(token), clock.millis()).mapTo(String.class).findOne())
        .map(UUID::fromString)
        .orElseThrow(() -> new UnauthorizedResponse("Sign in first."));
  }

  private static byte[] randomBytes() {
    byte[] bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  private static String hash(String token) {
    return Hashing.sha256().hashString(token, UTF_8).toString();
  }

  private static byte[] hash(String password, byte[] salt) {
    try {
      return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
          .generateSecret(new PBEKeySpec(password.toCharArray(), salt, HASH_ROUNDS, 256))
          .getEncoded();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JDK has no PBKDF2", e);
    }
  }
}
