package dev.azar.sim.fishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Json;
import dev.azar.sim.cli.Main;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** It needs a JVM of its own, with a small heap. */
@Tag("external")
class LongestMeterTest {
  @Test
  void aMeterOfFiveMillionFishIsAnalysedIn256Megabytes() throws Exception {
    Process azar =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "exact",
                "fishing",
                "--set=pity.full=5000000",
                "--set=rarityLadder[0].mythic=1",
                "--format=json")
            .redirectErrorStream(true)
            .start();
    String output = new String(azar.getInputStream().readAllBytes(), UTF_8);

    assertThat(azar.waitFor()).as(output).isZero();
    // A wait at one in a million, cut off at five million, has the mean (1 - e^-5) million.
    assertThat(Json.read(output, JsonNode.class).at("/metrics/drought.mythic/value").asDouble())
        .isCloseTo(993_262, within(1.0));
  }
}
