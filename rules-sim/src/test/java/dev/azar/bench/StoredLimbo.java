package dev.azar.bench;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.data.Json;
import dev.azar.data.limbo.LimboDatabase;
import dev.azar.data.limbo.LimboPackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.limbo.CleanText;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboNews;
import dev.azar.limbo.LimboPack;
import dev.azar.limbo.LimboReply;
import dev.azar.limbo.LimboRules;
import dev.azar.limbo.NodeWeights;
import dev.azar.limbo.RunReport;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A Limbo in a SQLite file, in which each death has left an Echo, a soul and a descent. Nobody has
 * been thanked, which is the slowest case for a draw of an Echo.
 */
final class StoredLimbo implements AutoCloseable {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** The processor time that each kind of command has taken. */
  final Map<String, Long> nanos = new LinkedHashMap<>();

  private final Connection connection;
  private final LimboDatabase echoNodes;
  private final LimboDatabase soulNodes;
  private final ImmutableList<Creature> party;
  private final Draws draws = Rng.of(1).draws();
  private final int deaths;

  /** The rows come from SQL, since a million players' commands would take longer than the run. */
  StoredLimbo(int deaths) throws SQLException, IOException {
    this.deaths = deaths;
    Path file = Files.createTempFile("limbo", ".db");
    file.toFile().deleteOnExit();
    connection = DriverManager.getConnection("jdbc:sqlite:" + file + "?journal_mode=MEMORY");
    LimboRules rules = rules(new NodeWeights(1, 0, 0, 0, 0));
    party = rules.bestiary().team(1, 20, Rng.of(1));
    Limbo empty = Limbo.empty(Rng.of(1));
    echoNodes = LimboDatabase.open(connection, rules, empty);
    soulNodes = LimboDatabase.open(connection, rules(new NodeWeights(0, 1, 1, 0, 0)), empty);
    connection.setAutoCommit(false);
    String each =
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) INSERT INTO "
            .formatted(deaths);
    try (Statement sql = connection.createStatement()) {
      sql.execute("PRAGMA cache_size = -400000");
      sql.execute(
          each + "limbo_echoes SELECT i, 'u' || i, 'Player', 1 + i % 9, i, 'Alas.', 0, 0 FROM n");
      sql.execute(each + "limbo_descents SELECT i, 1 + i % 9, i % 72, 0, 0, i FROM n");
      sql.execute(
          each
              + "limbo_souls SELECT i, 1 + i % 9, '{\"id\":' || i || ',\"account\":\"u' || i"
              + " || '\",\"name\":\"Player\",\"circle\":' || (1 + i % 9) || ',\"creature\":"
              + Json.write(party.get(0)).replace("'", "''")
              + "}' FROM n");
      sql.execute("UPDATE limbo_header SET json = json_set(json, '$.runs', " + deaths + ")");
      connection.commit();
      // The large cache only speeds up the filling. Commands get SQLite's usual 2 MB.
      sql.execute("PRAGMA cache_size = -2000");
    }
  }

  /**
   * A newcomer hears an Echo, thanks another, finds a soul, lays it to rest and dies. It is rolled
   * back, so that the world keeps its size and the disk's flush, which is the same at any size,
   * hides nothing.
   */
  void playRun() throws SQLException {
    String account = "newcomer";
    try (Statement sql = connection.createStatement()) {
      sql.execute(
          "UPDATE limbo_header SET json = json_set(json, '$.runs', %d)"
              .formatted(deaths + draws.below(1_000_000)));
    }
    int circle = draws.between(3, 7);
    int echo = draws.below(deaths);
    serve(echoNodes, new LimboCommand.SignIn(account, new CleanText("Newcomer")));
    LimboReply began = serve(echoNodes, new LimboCommand.BeginRun(account));
    long run = ((LimboNews.RunBegan) began.events().get(0).news()).run();
    time(
        "an Echo node",
        echoNodes,
        new LimboCommand.EnterNode(account, run, report(circle, 0), false));
    time("a thanks", echoNodes, new LimboCommand.Thank(account, echo, 1 + echo % 9));
    time(
        "a soul node",
        soulNodes,
        new LimboCommand.EnterNode(account, run, report(circle, 1), false));
    time("a claim", soulNodes, new LimboCommand.LayToRest(account, 1));
    time(
        "a death",
        echoNodes,
        new LimboCommand.Die(account, run, report(circle, 2), Optional.empty()));
    connection.rollback();
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private void time(String work, LimboDatabase limbo, LimboCommand.ByPlayer command)
      throws SQLException {
    long start = THREADS.getCurrentThreadCpuTime();
    serve(limbo, command);
    nanos.merge(work, THREADS.getCurrentThreadCpuTime() - start, Long::sum);
  }

  private RunReport report(int circle, int node) {
    return new RunReport(circle, node, 0, party);
  }

  private LimboReply serve(LimboDatabase limbo, LimboCommand.ByPlayer command) throws SQLException {
    LimboReply reply = limbo.serve(command, deaths);
    if (reply.refusal().isPresent()) {
      throw new IllegalStateException(reply.refusal().get().reason());
    }
    return reply;
  }

  private static LimboRules rules(NodeWeights nodes) {
    LimboPack pack = Packs.standard(new LimboPackType());
    return new LimboRules(new LimboPack.Builder().from(pack).nodes(nodes).build());
  }
}
