package dev.azar.sim.limbo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.data.BadInputException;
import dev.azar.data.limbo.LimboDatabase;
import dev.azar.data.limbo.LimboPackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.limbo.CleanText;
import dev.azar.limbo.LeaderboardEntry;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboNews;
import dev.azar.limbo.LimboReply;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.LimboWorld;
import dev.azar.limbo.RunReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimboDatabaseTest {
  private static final LimboWorld WORLD = new LimboWorld(Packs.standard(new LimboPackType()));
  private static final LimboRules RULES = WORLD.machine();
  private static final Limbo EMPTY = Limbo.empty(Rng.of(1));
  private static final ImmutableList<Creature> PARTY = RULES.bestiary().team(1, 12, Rng.of(1));
  private static final int STEPS = Integer.getInteger("azar.limbo.steps", 500);

  private final Set<Class<?>> kindsOfNews = new HashSet<>();
  private Connection connection;

  @BeforeEach
  void connect() throws SQLException {
    connection = DriverManager.getConnection("jdbc:sqlite::memory:");
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  @Test
  void aWorldOnSqliteHasTheHistoryThatItHasInMemory() throws SQLException {
    compare(EMPTY, 1);
    disconnect();
    connect();
    compare(afterDeaths(600), 2);

    assertThat(kindsOfNews).containsExactlyInAnyOrder(LimboNews.class.getPermittedSubclasses());
  }

  /** Requests go through the limiter in turn with plain steps, and a late command comes too. */
  private void compare(Limbo start, long seed) throws SQLException {
    LimboDatabase database = LimboDatabase.open(connection, RULES, start);
    Limbo whole = start;
    long now = start.nowMillis();
    for (int i = 0; i < STEPS; i++) {
      World.Timed<LimboCommand> next = WORLD.sample(whole, now, Rng.of(seed).fork(i));
      now = next.atMillis();
      long at = i % 97 == 96 ? now - 5000 : now;
      if (i % 20 == 0) {
        assertThat(database.presence(now)).isEqualTo(RULES.presence(whole, now));
        assertThat(database.leaderboard(10)).isEqualTo(RULES.leaderboard(whole, 10));
      }
      if (i % 2 == 0 && next.command() instanceof LimboCommand.ByPlayer request) {
        LimboReply expected = RULES.serve(whole, request, at);
        LimboReply stored = database.serve(request, at);
        assertSame(stored.events(), expected.events());
        assertThat(stored.refusal()).isEqualTo(expected.refusal());
        assertThat(stored.retryAtMillis()).isEqualTo(expected.retryAtMillis());
        whole = expected.state();
      } else {
        Step<Limbo, LimboEvent> expected = RULES.step(whole, next.command(), at);
        Step<Limbo, LimboEvent> stored = database.step(next.command(), at);
        if (expected instanceof Step.Accepted<Limbo, LimboEvent> accepted) {
          assertSame(stored.orThrow().events(), accepted.events());
          whole = accepted.state();
        } else {
          assertThat(stored).isEqualTo(expected);
        }
      }
      assertThat(database.nextWake()).isEqualTo(RULES.nextWake(whole));
    }
  }

  private void assertSame(List<LimboEvent> stored, List<LimboEvent> expected) {
    assertThat(stored).isEqualTo(expected);
    expected.forEach(event -> kindsOfNews.add(event.news().getClass()));
  }

  /** The dead lie where sampled players walk, in more rows than a page or a shortlist holds. */
  private static Limbo afterDeaths(int deaths) {
    Limbo limbo = EMPTY;
    for (int run = 0; run < deaths; run++) {
      String account = "u" + run % 7;
      RunReport report = new RunReport(1 + run % 5, run % 11, run % 3, PARTY);
      for (LimboCommand command :
          List.of(
              signIn(account, "Ghost " + run),
              new LimboCommand.BeginRun(account),
              new LimboCommand.Die(account, run, report, Optional.empty()))) {
        limbo = RULES.step(limbo, command, run / 4).orThrow().state();
      }
    }
    return limbo;
  }

  @Test
  void aCommandThatFailsHalfWayLeavesNothingBehind() throws SQLException {
    LimboDatabase database = LimboDatabase.open(connection, RULES, EMPTY);
    database.serve(signIn("ana", "Ana"), 1);
    database.serve(new LimboCommand.BeginRun("ana"), 2);
    var death = new LimboCommand.Die("ana", 0, new RunReport(2, 3, 1, PARTY), Optional.empty());
    execute(
        "CREATE TRIGGER full BEFORE INSERT ON limbo_descents"
            + " BEGIN SELECT RAISE(ABORT, 'the disk is full'); END");

    assertThatThrownBy(() -> database.serve(death, 3))
        .isInstanceOf(SQLException.class)
        .hasMessageContaining("the disk is full");
    execute("DROP TRIGGER full");
    assertThat(connection.getAutoCommit()).isTrue();
    assertThat(database.serve(death, 4).refusal()).isEmpty();
    assertThat(database.presence(4).recentDeaths()).isEqualTo(1);
  }

  @Test
  void withAutoCommitOffTheHostDecidesWhatIsKept(@TempDir Path folder) throws SQLException {
    String url = "jdbc:sqlite:" + folder.resolve("limbo.db");
    try (Connection first = DriverManager.getConnection(url)) {
      LimboDatabase database = LimboDatabase.open(first, RULES, EMPTY);
      database.serve(signIn("o'hara?", "Ana"), 1);
      first.setAutoCommit(false);
      database.serve(signIn("bea", "Bea"), 2);
      first.rollback();
    }
    try (Connection second = DriverManager.getConnection(url)) {
      LimboDatabase database = LimboDatabase.open(second, RULES, EMPTY);

      assertThat(database.serve(new LimboCommand.BeginRun("bea"), 3).refusal()).isPresent();
      assertThat(database.serve(new LimboCommand.BeginRun("o'hara\ud83d"), 3).refusal())
          .isPresent();
      assertThat(database.serve(new LimboCommand.BeginRun("o'hara?"), 3).refusal()).isEmpty();
    }
  }

  @Test
  void tablesOfFormat1StillOpenAndThoseOfALaterOneAreRefused() throws SQLException, IOException {
    Path dump =
        Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden/limbo-1.sql");
    for (String line : Splitter.on(";\n").omitEmptyStrings().split(Files.readString(dump))) {
      execute(line);
    }
    LimboDatabase database = LimboDatabase.open(connection, RULES, EMPTY);

    assertThat(database.leaderboard(5))
        .containsExactly(new LeaderboardEntry("Ana", 2, 3, 1, 9, "Mind the step."));
    assertThat(
            database
                .serve(new LimboCommand.Thank("bea", 0, 2), 20_000)
                .refusal()
                .orElseThrow()
                .code())
        .isEqualTo("limbo.already-thanked");
    assertThat(database.serve(signIn("bea", "Bea"), 20_000).events())
        .anyMatch(event -> event.news() instanceof LimboNews.Prompted);
    assertThat(database.restart().events()).hasSize(2);

    execute("UPDATE limbo_header SET format = 2");
    assertThatThrownBy(() -> LimboDatabase.open(connection, RULES, EMPTY))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("has format 2");
  }

  private static LimboCommand.SignIn signIn(String account, String name) {
    return new LimboCommand.SignIn(account, new CleanText(name));
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
