package dev.azar.sim.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.Recording;
import dev.azar.data.internal.SetupDigest;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest {
  @TempDir Path folder;

  private static InputFile golden(String name) {
    return InputFile.of(
        Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden/replays")
            .resolve(name + ".json"));
  }

  private Cli verify(String text) throws IOException {
    return Cli.run("verify", Files.writeString(folder.resolve("replay.json"), text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"purgatory-duel", "dial"})
  void anotherRulesVersionOrPackNameIsNoted(String name) throws IOException {
    String text = golden(name).readText();
    Cli rules = verify(text.replace("\"version\":1}", "\"version\":7}"));
    String packName = Recording.read(golden(name)).pack().name();
    Cli pack = verify(text.replace("\"name\":\"" + packName + "\"", "\"name\":\"finals\""));

    assertThat(verify(text).err()).isEmpty();
    assertThat(rules.ok()).contains(": ok, ");
    assertThat(rules.err()).contains("names version 7 of the rules, and was run under version 1.");
    assertThat(pack.ok()).contains(": ok, ");
    assertThat(pack.err()).contains("names the pack \"finals\"", "run under \"" + packName);
  }

  @ParameterizedTest
  @ValueSource(strings = {"purgatory-duel", "dial"})
  void aNewFileAddsADigestOfItsSetupAndKeepsThoseOfItsSteps(String name) throws IOException {
    String text = Recording.read(golden(name)).text();
    Cli edited = verify(text.replace("\"setup\": {", "\"setup\": {\"more\":1,").replace(",}", "}"));

    assertThat(text).isEqualTo(golden(name + "-format-2").readText());
    assertThat(text.replace("\"format\": 2", "\"format\": 1").replaceAll(".*setupDigest.*\n", ""))
        .isEqualTo(golden(name).readText());
    assertThat(edited.status()).isEqualTo(1);
    assertThat(edited.out()).contains("its setup differs from the one that was recorded");
  }

  @Test
  void theOrderOfKeysAndTheSpellingOfNumbersAreNoPartOfTheDigest() {
    // printf '{"a":[1,"x"],"b":1.5}' | sha256sum
    assertThat(SetupDigest.of(Json.read("{\"b\": 1.50, \"a\": [1.0, \"x\"]}", JsonNode.class)))
        .isEqualTo("5efd1c99acaa74c2");
  }
}
