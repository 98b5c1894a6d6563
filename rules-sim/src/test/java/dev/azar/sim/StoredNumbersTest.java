package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.GamePlugin;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.NoOptions;
import dev.azar.data.Options;
import dev.azar.data.Registry;
import dev.azar.data.RulesPlugin;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Codec;
import dev.azar.kernel.Laws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WorldLaws;
import java.io.IOException;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JavaScript rounds a number beyond 2^53, so whatever we store must hold such a one as text. */
class StoredNumbersTest {
  private static final int STEPS = Integer.getInteger("azar.storedSteps", 12);

  private final Set<String> tooLarge = new TreeSet<>();
  private int written;

  /** The laws store every state and event that they meet. */
  private final Codec watching =
      new Codec() {
        @Override
        public String write(Object value) {
          String text = Json.write(value);
          written++;
          scan(value.getClass().getName(), Json.read(text, JsonNode.class));
          return text;
        }

        @Override
        public Object read(String text, Type type) {
          return Json.codec().read(text, type);
        }
      };

  /** Its sums of squares pass 2^53 in one trial. */
  public static final class Fortune implements Scenario<NoPack, NoOptions> {
    @Override
    public String name() {
      return "fortune";
    }

    @Override
    public String summary() {
      return "A great many coins.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<NoOptions> options() {
      return NoOptions.class;
    }

    @Override
    public Trial prepare(NoPack pack, NoOptions options, Plan plan) {
      Metric coins = plan.mean("coins", "Coins");
      return (number, seed, out) -> out.record(coins, (1L << 54) + number);
    }
  }

  @Test
  void noGameOrWorldStoresOne() {
    for (RulesPlugin<?, ?, ?> plugin : Registry.gamesAndWorlds()) {
      written = 0;
      play(plugin);
      assertThat(written).as(plugin.name()).isPositive();
    }

    assertThat(tooLarge).isEmpty();
  }

  @Test
  void noGoldenFileHoldsOne() throws IOException {
    for (String module : List.of("rules-data", "rules-sim")) {
      Path golden = Path.of(System.getProperty("azar.root"), module, "src/test/resources/golden");
      try (Stream<Path> files = Files.walk(golden)) {
        files
            .filter(file -> file.toString().endsWith(".json"))
            .forEach(file -> scan(file.toString(), Json.readTree(InputFile.of(file))));
      }
    }

    assertThat(tooLarge).isEmpty();
  }

  @Test
  void aCheckpointKeepsItsLargeTotalsAsText(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("run.json");
    List<Class<?>> plugins = List.of(Fortune.class);
    String sim = "sim fortune --format json -n ";
    Cli.withPlugins(folder, plugins, sim + "2 --checkpoint " + file).ok();
    scan("checkpoint", Json.readTree(InputFile.of(file)));

    assertThat(tooLarge).isEmpty();
    // 2^54 + (2^54 + 1)
    assertThat(file).content().contains("\"x\":\"36028797018963969\"");
    assertThat(Cli.withPlugins(folder, plugins, sim + "5 --checkpoint " + file).ok())
        .isEqualTo(Cli.withPlugins(folder, plugins, sim + "5").ok());
  }

  private <P, O, U> void play(RulesPlugin<P, O, U> plugin) {
    P pack = Packs.standard(plugin.packType());
    Rng seed = Rng.of(1);
    U setup = plugin.setup(pack, Options.bind(plugin.options(), Map.of(), InputFile::named), seed);
    if (plugin instanceof GamePlugin<P, O, U> game) {
      assertThat(Laws.of(game.game(pack), watching).checkRandomMatch(setup, seed, STEPS)).isEmpty();
    } else if (plugin instanceof WorldPlugin<P, O, U> world) {
      assertThat(WorldLaws.of(world.world(pack), watching).checkRandomRun(setup, seed, STEPS))
          .isEmpty();
    }
  }

  private void scan(String path, JsonNode node) {
    if (node.isIntegralNumber() && node.bigIntegerValue().abs().bitLength() > 53) {
      tooLarge.add(path);
    }
    node.forEachEntry((key, value) -> scan(path + "/" + key, value));
    if (node.isArray()) {
      node.forEach(item -> scan(path, item));
    }
  }
}
