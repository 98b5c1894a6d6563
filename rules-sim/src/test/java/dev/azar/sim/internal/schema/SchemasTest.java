package dev.azar.sim.internal.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.azar.data.*;
import dev.azar.data.pack.Documents;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.*;
import dev.azar.live.*;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds real messages to their schemas, in a validator that shares no code with the generator. With
 * {@code -Dazar.schemas=full} it plays 100 matches of each game, and as many runs of each world.
 */
class SchemasTest {
  private static final boolean FULL = "full".equals(System.getProperty("azar.schemas"));
  private static final int RUNS = FULL ? 100 : 1;
  private static final int MOST_STEPS = FULL ? 300 : 15;
  private static final ObjectMapper PLAIN = new ObjectMapper();

  /** The schemas of one game or world. A text that has passed is not validated again. */
  private static final class Parts {
    final String name;
    final Map<String, Schema> schemas = new HashMap<>();
    final Set<String> passed = new HashSet<>();

    Parts(String name) {
      this.name = name;
    }

    boolean allows(String part, JsonNode value) {
      return schema(part).validate(value).isEmpty();
    }

    void check(String part, String json) {
      if (passed.add(part + json)) {
        JsonNode value = Json.read(json, JsonNode.class);
        assertThat(schema(part).validate(value)).as("%s %s: %s", name, part, json).isEmpty();
        if (passed.size() < 20 && value instanceof ObjectNode object) {
          assertThat(allows(part, object.put("stray", 1))).as("a stray key in %s", json).isFalse();
        }
      }
    }

    private Schema schema(String part) {
      return schemas.computeIfAbsent(part, key -> compile(Schemas.of(name, Optional.of(key))));
    }
  }

  static Schema compile(JsonNode schema) {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema);
  }

  static List<String> games() {
    return Registry.games().stream().map(Plugin::name).toList();
  }

  static List<String> worlds() {
    return Registry.worlds().stream().map(Plugin::name).toList();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyViewAndEventOfRandomMatchesValidates(String name) {
    LoadedGame game = LoadedGame.of(name);
    Parts parts = new Parts(name);
    for (int run = 0; run < RUNS; run++) {
      Match match = game.startInMemory(Map.of(), Rng.of(run));
      Draws draws = Rng.of(run).fork(1).draws();
      parts.check("setup", match.toReplay().setup());
      checkState(parts, match);
      while (match.nextStep() <= MOST_STEPS && match.turn() instanceof Turn.ToAct toAct) {
        Seat seat = draws.pick(toAct.seats());
        String action = draws.pick(match.legal(seat));
        parts.check("command", Json.write(action));
        match = match.play(match.nextStep(), seat, action).orThrow().state();
        checkState(parts, match);
      }
    }
    assertThat(parts.schemas).containsKeys("setup", "view", "event", "command");
    report(parts);
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void everyCommandAndEventOfRandomRunsValidates(String name) {
    Parts parts = new Parts(name);
    runAll(Registry.world(name), parts);
    assertThat(parts.schemas).containsKeys("setup", "event", "command");
    report(parts);
  }

  @Test
  void aLiveMatchsViewsValidate() {
    LoadedGame chess = LoadedGame.of("chess");
    LiveRules rules = new LiveRules(chess::resume);
    LiveSettings settings = LiveSettings.of(TimeControl.perPlayer(1_000, 0));
    LiveMatch live = rules.open(chess.startInMemory(Map.of(), Rng.of(1)), settings, 0);
    LiveMatch over = rules.step(live, new LiveCommand.Tick(), 1_000).orThrow().state();
    Parts parts = new Parts("live");

    parts.check("view", Json.write(rules.view(live, Seat.FIRST)));
    parts.check("view", Json.write(rules.spectatorView(over)));

    assertThat(parts.passed).hasSize(2);
  }

  @Test
  void aWrongEventDoesNotValidate() throws IOException {
    Parts duel = new Parts("duel");
    String right = "{'@type':'ended','winner':'0','ending':'deck-out'}";
    assertThat(duel.allows("event", json(right))).isTrue();

    for (String wrong :
        List.of(
            right.replace("ended", "finished"),
            right.replace("'@type':'ended',", ""),
            right.replace("'winner':'0',", ""),
            right.replace("'0'", "0"),
            right.replace("deck-out", "DECK_OUT"),
            "{'@type':'card-set','seat':'0','zone':1,'faceDown':true,'card':null}",
            "{'@type':'card-set','seat':'0','zone':1.5,'faceDown':true}")) {
      assertThat(duel.allows("event", json(wrong))).as(wrong).isFalse();
    }
  }

  @Test
  void theCommandPrintsEveryPartAndExplainsPackedText() throws IOException {
    JsonNode schema = PLAIN.readTree(Cli.run("schema", "duel").ok());

    assertThat(schema.get("properties").fieldNames())
        .toIterable()
        .containsExactly("setup", "view", "spectator-view", "event", "command");
    assertThat(schema.at("/definitions/Row/description").asText()).contains("26b+500 ?df - - -");
    assertThat(compile(schema).validate(json("{'event':{'@type':'terrain-changed','terrain':2}}")))
        .isEmpty();
  }

  @Test
  void aPartThatIsNotThereIsNamed() {
    assertThat(Cli.run("schema", "chess", "--of", "pack").err()).contains("chess has no pack.");
    assertThat(Cli.run("schema", "chess", "--of", "events").err())
        .contains("chess has no \"events\"", "Did you mean \"event\"?");
  }

  private static void checkState(Parts parts, Match match) {
    match.events().forEach(event -> parts.check("event", event));
    for (Seat seat : match.seats()) {
      parts.check("view", match.view(seat));
      match.shown(seat).forEach(event -> parts.check("event", event));
    }
    if (match.allowsSpectators()) {
      parts.check("spectator-view", match.spectatorView());
      match.shownToSpectators().forEach(event -> parts.check("event", event));
    }
  }

  private static <P, O, U> void runAll(WorldPlugin<P, O, U> plugin, Parts parts) {
    P pack = Packs.standard(plugin.packType());
    O defaults = Documents.bindOptions(plugin.options(), Map.of(), InputFile::named);
    World<U, ?, ?, ?> world = plugin.world(pack);
    for (int run = 0; run < RUNS; run++) {
      run(world, plugin.setup(pack, defaults, Rng.of(run)), Rng.of(run), parts);
    }
  }

  private static <U, S, C, E> void run(World<U, S, C, E> world, U setup, Rng seed, Parts parts) {
    parts.check("setup", Json.write(setup));
    S state = world.start(setup, seed);
    long now = 0;
    for (int i = 0; i < MOST_STEPS; i++) {
      World.Timed<C> next = world.sample(state, now, seed.fork(i));
      now = Math.max(now, next.atMillis());
      parts.check("command", Json.write(next.command()));
      if (world.machine().step(state, next.command(), now) instanceof Step.Accepted<S, E> step) {
        state = step.state();
        step.events().forEach(event -> parts.check("event", Json.write(event)));
      }
    }
  }

  private static void report(Parts parts) {
    if (FULL) {
      System.out.println(parts.name + ": " + parts.passed.size() + " different messages validate");
    }
  }

  private static JsonNode json(String singleQuoted) throws IOException {
    return PLAIN.readTree(singleQuoted.replace('\'', '"'));
  }
}
