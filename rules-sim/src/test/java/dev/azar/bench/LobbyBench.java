package dev.azar.bench;

import dev.azar.data.lobby.LobbyPackType;
import dev.azar.data.lobby.RegisteredGames;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyRules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

/** A lobby of 10,000 waiting rooms against one of 100. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@State(Scope.Benchmark)
public class LobbyBench implements Comparison {
  private static final LobbyCommand TICK = new LobbyCommand.Tick();

  private final LobbyRules rules =
      new LobbyRules(Packs.standard(new LobbyPackType()), RegisteredGames.none());
  private Lobby few = waiting(100);
  private Lobby many = waiting(10_000);

  private Lobby waiting(int rooms) {
    Lobby lobby = rules.step(Lobby.EMPTY, new LobbyCommand.Provision(), 0).orThrow().state();
    for (int i = 0; i < rooms; i++) {
      lobby =
          rules.step(lobby, new LobbyCommand.Register("host-" + i, "host"), 0).orThrow().state();
      lobby =
          rules
              .step(
                  lobby,
                  new LobbyCommand.Open("room-" + i, "host-" + i, 4, Optional.empty(), Rng.of(i)),
                  0)
              .orThrow()
              .state();
    }
    return lobby;
  }

  @Benchmark
  public Object idleFew() {
    return rules.step(few, TICK, 19_999);
  }

  @Benchmark
  public Object idleMany() {
    return rules.step(many, TICK, 19_999);
  }

  @Benchmark
  public Object fillFew() {
    return rules.step(few, TICK, rules.nextWake(few).orElseThrow());
  }

  @Benchmark
  public Object fillMany() {
    return rules.step(many, TICK, rules.nextWake(many).orElseThrow());
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        row("Lobby: a tick with nothing due", "idle", scores),
        row("Lobby: a tick that fills a seat", "fill", scores));
  }

  private static Row row(String work, String method, Scores scores) {
    double many = scores.of(method + "Many");
    return new Row(
        work + ", 10,000 rooms",
        String.format(Locale.ROOT, "%,.0f ns", many),
        String.format(
            Locale.ROOT, "%.2f× the cost with 100 rooms", many / scores.of(method + "Few")),
        "at most 3× (visiting them would be 100×)");
  }
}
