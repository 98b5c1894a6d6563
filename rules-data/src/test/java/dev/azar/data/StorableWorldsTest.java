package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a world accepts, it can store. */
class StorableWorldsTest {
  private static final String EMOJI = "\uD83D\uDE00";
  private static final String HALF = EMOJI.substring(0, 1);
  private static final List<String> AWKWARD =
      List.of(
          HALF,
          EMOJI.substring(1),
          EMOJI + HALF,
          EMOJI,
          "\0",
          "\uFFFD",
          "\uFEFF",
          "\uFFFF",
          "Ã©",
          "\u2028",
          "\"\\",
          "\n```\n");

  record Saved(JsonNode state) {}

  static List<String> worlds() {
    return Registry.gamesAndWorlds().stream()
        .filter(WorldPlugin.class::isInstance)
        .map(Plugin::name)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void aStateSurvivesAFileAndARowWhateverTextItsCommandsHeld(String name) {
    for (int seed = 0; seed < 6; seed++) {
      run(Registry.world(name), Rng.of(seed));
    }
  }

  @Test
  void aReplayKeepsARefusedCommandWithHalfAnEmoji() {
    LoadedWorld limbo = LoadedWorld.of("limbo");
    String signIn = "{\"@type\":\"sign-in\",\"account\":\"u" + HALF + "\",\"name\":\"Ana\"}";
    WorldReplayFile file = limbo.record(Map.of(), Rng.of(1), List.of(new World.Timed<>(0, signIn)));

    WorldReplayFile read = WorldReplayFile.read(InputFile.ofText("replay", file.text()));

    List<String> told = new ArrayList<>();
    assertThat(limbo.rerun(read.replay(), (entry, lines) -> told.addAll(lines))).isEmpty();
    assertThat(read).isEqualTo(file);
    assertThat(told).singleElement().asString().startsWith("Refused");
  }

  @Test
  void aStoredFileEscapesHalfAnEmojiAndLeavesAWholeOne() {
    StoredFile<Saved> format = StoredFile.of("save", Saved.class);
    Saved saved = new Saved(Json.newMapper().valueToTree(EMOJI + HALF + "\\" + EMOJI.charAt(1)));

    String text = format.write(saved);

    assertThat(text).contains(EMOJI + "\\ud83d\\\\\\ude00");
    assertThat(format.read(InputFile.ofText("save", text))).isEqualTo(saved);
  }

  private static <P, O, U> void run(WorldPlugin<P, O, U> plugin, Rng seed) {
    P pack = Packs.standard(plugin.packType());
    run(plugin.world(pack), Setups.of(plugin, pack, Map.of(), seed), seed);
  }

  private static <U, S, C, E> void run(World<U, S, C, E> world, U setup, Rng seed) {
    S state = world.start(setup, seed);
    long now = 0;
    for (int i = 0; i < 120; i++) {
      World.Timed<C> next = world.sample(state, now, seed.fork(i));
      now = next.atMillis();
      for (C awkward : withAwkwardText(next.command(), seed.fork(-1 - i).draws())) {
        if (world.machine().step(state, awkward, now) instanceof Step.Accepted<S, E> accepted) {
          assertStorable(accepted.state());
        }
      }
      if (world.machine().step(state, next.command(), now) instanceof Step.Accepted<S, E> step) {
        state = step.state();
      }
    }
    assertStorable(state);
  }

  private static void assertStorable(Object state) {
    String row = Json.write(state);
    assertThat(new String(row.getBytes(UTF_8), UTF_8)).isEqualTo(row);

    StoredFile<Saved> format = StoredFile.of("save", Saved.class);
    String file = format.write(new Saved(Json.read(row, JsonNode.class)));
    String stored = Json.write(format.read(InputFile.ofText("save", file)).state());
    assertThat(Json.read(stored, state.getClass())).isEqualTo(state);
  }

  /** The command once for each of its texts, with something awkward added to that text. */
  private static <C> List<C> withAwkwardText(C command, Draws draws) {
    JsonNode tree = Json.read(Json.write(command), JsonNode.class);
    List<C> changed = new ArrayList<>();
    forEachObject(
        tree,
        object -> {
          for (RecordText text : RecordText.in(object)) {
            JsonNode before = object.get(text.key());
            object.put(text.key(), text.value() + draws.pick(AWKWARD));
            read(tree, command).ifPresent(changed::add);
            if (before == null) {
              object.remove(text.key());
            } else {
              object.set(text.key(), before);
            }
          }
        });
    return changed;
  }

  private record RecordText(String key, String value) {
    /** Samples leave a creature's optional text out, so it is added here. */
    static List<RecordText> in(ObjectNode object) {
      List<RecordText> texts = new ArrayList<>();
      object.properties().stream()
          .filter(field -> field.getValue().isTextual() && !field.getKey().equals("@type"))
          .forEach(field -> texts.add(new RecordText(field.getKey(), field.getValue().asText())));
      if (object.has("species")) {
        texts.add(new RecordText("extra", "Rex"));
      }
      return texts;
    }
  }

  private static void forEachObject(JsonNode node, Consumer<ObjectNode> visit) {
    if (node instanceof ObjectNode object) {
      visit.accept(object);
    }
    node.valueStream().toList().forEach(child -> forEachObject(child, visit));
  }

  @SuppressWarnings("unchecked")
  private static <C> Optional<C> read(JsonNode tree, C like) {
    try {
      return Optional.of((C) Json.read(Json.write(tree), like.getClass()));
    } catch (BadInputException e) {
      // The text was an enum's name or a seed, so no such command exists.
      return Optional.empty();
    }
  }
}
