package dev.azar.data.limbo;

import com.google.common.base.Splitter;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.limbo.Bout;
import dev.azar.limbo.Descent;
import dev.azar.limbo.Echo;
import dev.azar.limbo.LimboAlarm;
import dev.azar.limbo.LimboChanges;
import dev.azar.limbo.LimboHeader;
import dev.azar.limbo.LimboRows;
import dev.azar.limbo.LimboSession;
import dev.azar.limbo.LostSoul;
import dev.azar.limbo.Thanks;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Limbo's tables in SQLite. They are a stored format, whose version is in the header's row. */
record LimboTables(Sql sql) implements LimboRows {
  private static final int FORMAT = 1;

  /** The index of favourites has every column, so that a draw reads neighbouring pages only. */
  private static final String SCHEMA =
      """
      CREATE TABLE limbo_header (id INTEGER PRIMARY KEY, format INTEGER, json TEXT);
      CREATE TABLE limbo_sessions (account TEXT PRIMARY KEY, json TEXT);
      CREATE TABLE limbo_bouts (id INTEGER PRIMARY KEY, json TEXT);
      CREATE TABLE limbo_alarms (due INTEGER, kind TEXT, subject TEXT,
        PRIMARY KEY (due, kind, subject)) WITHOUT ROWID;
      CREATE INDEX limbo_alarms_by_subject ON limbo_alarms (subject);
      CREATE TABLE limbo_echoes (id INTEGER PRIMARY KEY, account TEXT, name TEXT, circle INTEGER,
        died INTEGER, text TEXT, thanks INTEGER, rewritten INTEGER);
      CREATE INDEX limbo_echoes_by_circle ON limbo_echoes (circle, id);
      CREATE INDEX limbo_favourites
        ON limbo_echoes (circle, thanks DESC, died, id, account, name, text, rewritten);
      CREATE TABLE limbo_thanks (echo INTEGER, account TEXT,
        PRIMARY KEY (echo, account)) WITHOUT ROWID;
      CREATE TABLE limbo_souls (id INTEGER PRIMARY KEY, circle INTEGER, json TEXT);
      CREATE INDEX limbo_souls_by_circle ON limbo_souls (circle, id);
      CREATE TABLE limbo_descents (run INTEGER, circle INTEGER, nodes INTEGER, wins INTEGER,
        seconds INTEGER, died INTEGER, PRIMARY KEY (circle, nodes, wins, died, run)) WITHOUT ROWID;
      """;

  private static final String ECHOES =
      "SELECT id, account, name, circle, died, text, thanks, rewritten FROM limbo_echoes WHERE ";
  private static final String ALARMS = "SELECT due, kind, subject FROM limbo_alarms WHERE ";

  /** Makes the tables and returns true, or checks the version of those that are there. */
  boolean createUnlessPresent() {
    if (sql.query("SELECT 1 FROM sqlite_master WHERE name = 'limbo_header'", row -> 1).isEmpty()) {
      Splitter.on(';').trimResults().omitEmptyStrings().split(SCHEMA).forEach(sql::update);
      return true;
    }
    List<Integer> format = sql.query("SELECT format FROM limbo_header", row -> row.getInt(1));
    if (format.size() != 1) {
      throw new BadInputException(
          "the table limbo_header has " + format.size() + " rows, not 1. Restore a backup.");
    }
    if (format.get(0) != FORMAT) {
      throw new BadInputException(
          "the table limbo_header has format %s, but this release reads format %s. Use a newer Azar."
              .formatted(format.get(0), FORMAT));
    }
    return false;
  }

  void write(LimboChanges changes) {
    sql.update("REPLACE INTO limbo_header VALUES (0, ?, ?)", FORMAT, Json.write(changes.header()));
    writeJson("limbo_sessions", "account", changes.sessions());
    writeJson("limbo_bouts", "id", changes.bouts());
    for (LimboAlarm alarm : changes.alarmsCleared()) {
      update("DELETE FROM limbo_alarms WHERE due = ? AND kind = ? AND subject = ?", alarm);
    }
    for (LimboAlarm alarm : changes.alarmsSet()) {
      update("REPLACE INTO limbo_alarms VALUES (?, ?, ?)", alarm);
    }
    for (Echo echo : changes.echoes().written().values()) {
      sql.update(
          "REPLACE INTO limbo_echoes VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
          echo.id(),
          echo.account(),
          echo.name(),
          echo.circle(),
          echo.diedAtMillis(),
          echo.text(),
          echo.thanks(),
          echo.rewritten());
    }
    for (Thanks thanks : changes.thanks()) {
      sql.update("INSERT INTO limbo_thanks VALUES (?, ?)", thanks.echo(), thanks.account());
    }
    for (LostSoul soul : changes.souls().written().values()) {
      sql.update(
          "INSERT INTO limbo_souls VALUES (?, ?, ?)", soul.id(), soul.circle(), Json.write(soul));
    }
    changes.souls().deleted().forEach(id -> sql.update("DELETE FROM limbo_souls WHERE id = ?", id));
    for (Descent descent : changes.descents()) {
      sql.update(
          "INSERT INTO limbo_descents VALUES (?, ?, ?, ?, ?, ?)",
          descent.run(),
          descent.circle(),
          descent.nodes(),
          descent.wins(),
          descent.seconds(),
          descent.diedAtMillis());
    }
  }

  OptionalLong firstAlarm() {
    return sql
        .query("SELECT due FROM limbo_alarms ORDER BY due LIMIT 1", row -> row.getLong(1))
        .stream()
        .mapToLong(Long::longValue)
        .findFirst();
  }

  @Override
  public LimboHeader header() {
    return json("SELECT json FROM limbo_header", LimboHeader.class).get(0);
  }

  @Override
  public Optional<LimboSession> session(String account) {
    return first(
        json("SELECT json FROM limbo_sessions WHERE account = ?", LimboSession.class, account));
  }

  @Override
  public Optional<Bout> bout(long id) {
    return first(json("SELECT json FROM limbo_bouts WHERE id = ?", Bout.class, id));
  }

  @Override
  public List<Bout> bouts() {
    return json("SELECT json FROM limbo_bouts", Bout.class);
  }

  @Override
  public List<LimboAlarm> alarmsDueBy(long millis) {
    return sql.query(ALARMS + "due <= ?", LimboTables::readAlarm, millis);
  }

  @Override
  public List<LimboAlarm> alarmsOf(String subject) {
    return sql.query(ALARMS + "subject = ?", LimboTables::readAlarm, subject);
  }

  @Override
  public Optional<Echo> echo(long id) {
    return first(sql.query(ECHOES + "id = ?", LimboTables::readEcho, id));
  }

  @Override
  public List<Echo> favouriteEchoes(int circle, int skip, int most) {
    return sql.query(
        ECHOES + "circle = ? ORDER BY thanks DESC, died, id LIMIT ? OFFSET ?",
        LimboTables::readEcho,
        circle,
        most,
        skip);
  }

  @Override
  public List<Echo> echoesFrom(int circle, long id, boolean rising, int most) {
    return sql.query(ECHOES + fromId(rising), LimboTables::readEcho, circle, id, most);
  }

  @Override
  public boolean has(Thanks thanks) {
    String select = "SELECT 1 FROM limbo_thanks WHERE echo = ? AND account = ?";
    return !sql.query(select, row -> 1, thanks.echo(), thanks.account()).isEmpty();
  }

  @Override
  public List<LostSoul> soulsFrom(int circle, long id, boolean rising, int most) {
    String select = "SELECT json FROM limbo_souls WHERE " + fromId(rising);
    return json(select, LostSoul.class, circle, id, most);
  }

  @Override
  public List<Descent> bestDescents(int most) {
    return sql.query(
        "SELECT run, circle, nodes, wins, seconds, died FROM limbo_descents"
            + " ORDER BY circle DESC, nodes DESC, wins DESC, died DESC, run DESC LIMIT ?",
        row ->
            new Descent(
                row.getLong(1),
                row.getInt(2),
                row.getInt(3),
                row.getInt(4),
                row.getLong(5),
                row.getLong(6)),
        most);
  }

  private <K, V> void writeJson(String table, String key, LimboChanges.Table<K, V> rows) {
    rows.written()
        .forEach(
            (id, row) ->
                sql.update("REPLACE INTO " + table + " VALUES (?, ?)", id, Json.write(row)));
    rows.deleted().forEach(id -> sql.update("DELETE FROM " + table + " WHERE " + key + " = ?", id));
  }

  private void update(String change, LimboAlarm alarm) {
    sql.update(change, alarm.dueMillis(), alarm.kind().name(), alarm.subject());
  }

  private <T> List<T> json(String select, Class<T> type, Object... values) {
    return sql.query(select, row -> Json.read(row.getString(1), type), values);
  }

  private static <T> Optional<T> first(List<T> rows) {
    return rows.stream().findFirst();
  }

  private static String fromId(boolean rising) {
    return rising
        ? "circle = ? AND id >= ? ORDER BY id LIMIT ?"
        : "circle = ? AND id <= ? ORDER BY id DESC LIMIT ?";
  }

  private static LimboAlarm readAlarm(ResultSet row) throws SQLException {
    return new LimboAlarm(
        row.getLong(1), LimboAlarm.Kind.valueOf(row.getString(2)), row.getString(3));
  }

  private static Echo readEcho(ResultSet row) throws SQLException {
    return new Echo(
        row.getLong(1),
        row.getString(2),
        row.getString(3),
        row.getInt(4),
        row.getLong(5),
        row.getString(6),
        row.getInt(7),
        row.getBoolean(8));
  }
}
