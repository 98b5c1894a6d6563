package com.example.salvage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.azar.data.Coverage;
import dev.azar.data.InputFile;
import dev.azar.data.LoadedGame;
import dev.azar.data.ReplayFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.testkit.GameLaws;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the kit on each planted fault, as a build would, and reads how it fails. */
class PlantedFaultsTest {
  private abstract static class Kit extends GameLaws {
    Kit(Planted fault) {
      super(LoadedGame.of(fault, PackChoice.DEFAULT));
    }

    @Override
    protected int matches() {
      return 10;
    }
  }

  static class OnNoFault extends Kit {
    OnNoFault() {
      super(new Planted());
    }
  }

  static class OnMutatedInput extends Kit {
    OnMutatedInput() {
      super(new Planted.MutatedInput());
    }
  }

  static class OnLeakyEvent extends Kit {
    OnLeakyEvent() {
      super(new Planted.LeakyEvent());
    }
  }

  static class OnLeakyRefusal extends Kit {
    OnLeakyRefusal() {
      super(new Planted.LeakyRefusal());
    }
  }

  static class OnLostField extends Kit {
    OnLostField() {
      super(new Planted.LostField());
    }
  }

  static class OnMathRandom extends Kit {
    OnMathRandom() {
      super(new Planted.MathRandom());
    }
  }

  @Test
  void withNothingPlantedNothingFails() {
    assertThat(failures(OnNoFault.class)).isEmpty();
  }

  @Test
  void aMutatedInputIsCaught() {
    assertThat(failure(OnMutatedInput.class, "aStepLeavesItsInputUnchanged"))
        .contains("changes the state that it was given");
  }

  @Test
  void aLeakThroughAnEventIsCaught() {
    assertThat(failure(OnLeakyEvent.class, "noSecretReachesASeatThatMayNotKnowIt"))
        .contains("through the events of \"dive\"");
  }

  @Test
  void aLeakThroughARefusalIsCaught() {
    assertThat(failure(OnLeakyRefusal.class, "noSecretReachesASeatThatMayNotKnowIt"))
        .contains("through the refusal of \"bid ");
  }

  @Test
  void aDrawFromMathRandomIsCaught() {
    assertThat(failure(OnMathRandom.class, "theSameSeedAndActionsGiveTheSameMatch"))
        .contains("another result the second time");
  }

  @Test
  void aLostFieldIsCaughtAndItsPrintedReplayAloneRepeatsItInANewJvm(@TempDir Path folder)
      throws Exception {
    String message = failure(OnLostField.class, "savingAndLoadingChangesNothing");
    Path file =
        Files.writeString(
            folder.resolve("printed.json"), message.substring(message.indexOf("\n{")));

    assertThat(ReplayFile.read(InputFile.of(file)).replay().steps()).hasSize(3);
    assertThat(azar(0, "replay", file.toString())).startsWith("lost-field, 3 steps");
    assertThat(azar(1, "check", "--replay", file.toString()))
        .contains("breaks the law that saving and loading", "is not the one saved");
  }

  @Test
  void fromAnySeedTheLostFieldShrinksToTwoBidsAndADive() {
    LoadedGame game = LoadedGame.of("lost-field");
    Coverage coverage = game.newCoverage();
    List<Replay> shrunk = new ArrayList<>();
    int longest = 0;
    for (int seed = 0; seed < 50; seed++) {
      longest =
          Math.max(
              longest,
              game.checkLaws(Map.of(), Rng.of(seed), 200)
                  .map(found -> found.actions().size())
                  .orElse(0));
      game.findCounterexample(Map.of(), Rng.of(seed), 200, coverage)
          .ifPresent(found -> shrunk.add(found.replay().replay()));
    }

    assertThat(longest).isGreaterThan(8);
    assertThat(shrunk)
        .hasSizeGreaterThan(10)
        .allSatisfy(
            replay ->
                assertThat(replay.steps())
                    .extracting(step -> step.action().replaceAll(" .*", ""))
                    .containsExactly("bid", "bid", "dive"));
  }

  /** The message of the property, which must be the only one to fail. */
  private static String failure(Class<? extends GameLaws> kit, String property) {
    Map<String, String> failures = failures(kit);
    assertThat(failures).containsOnlyKeys(property);
    return failures.get(property);
  }

  private static Map<String, String> failures(Class<? extends GameLaws> kit) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request().selectors(selectClass(kit)).build(),
            listener);
    assertThat(listener.getSummary().getTestsStartedCount())
        .as("eight laws and the coverage")
        .isEqualTo(9);
    return listener.getSummary().getFailures().stream()
        .collect(
            toMap(
                failure -> failure.getTestIdentifier().getDisplayName().replace(" ", ""),
                failure -> failure.getException().getMessage()));
  }

  private static String azar(int status, String... args) throws IOException, InterruptedException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    List<String> command =
        new ArrayList<>(
            List.of(
                java.toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "dev.azar.sim.cli.Main"));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(status);
    return output;
  }
}
