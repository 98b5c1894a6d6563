package dev.azar.sim.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;
import dev.azar.data.LoadedGame;
import dev.azar.data.ReplayFile;
import dev.azar.data.SafeFiles;
import dev.azar.kernel.Match;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.sim.Cli;
import dev.azar.sim.cli.Main;
import dev.azar.sim.cli.Terminal;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePVector;

class PlaySaveTest {
  @TempDir Path folder;

  @Test
  void aSecondGameOnOneFileIsRefusedUntilTheFirstEnds() {
    List<Cli> second = new ArrayList<>();

    Cli first = withPause("e4\n", () -> second.add(Cli.typing("d5\n", chess())), "e5\n", chess());

    first.ok();
    assertThat(second.get(0).refusal()).contains("save.json: another game is being saved to it");
    Cli.typing("Nf3\n", chess()).ok();
    assertThat(actions(save())).containsExactly("e2e4", "e7e5", "g1f3");
    assertThat(folder.toFile().list()).containsExactly("save.json");
  }

  @Test
  void aFileThatSomethingElseChangedIsLeftAndTheGameIsSavedBesideIt() throws IOException {
    Cli game = withPause("e4\n", () -> SafeFiles.write(save(), "theirs"), "e5\n", chess());

    try (Stream<Path> files = Files.list(folder)) {
      Path rescued = Iterables.getOnlyElement(files.filter(file -> !file.equals(save())).toList());
      assertThat(game.refusal()).contains("something else changed it", rescued.toString());
      assertThat(actions(rescued)).containsExactly("e2e4", "e7e5");
    }
    assertThat(save()).hasContent("theirs");
  }

  @Test
  void aLongGameIsWholeOnDiskAtAPauseAndAtItsEnd() {
    List<Integer> atPause = new ArrayList<>();

    withPause(
            "fish\n".repeat(105),
            () -> atPause.add(actions(save()).size()),
            "fish\n".repeat(3),
            "play",
            "fishing",
            "--save",
            save())
        .ok();

    assertThat(atPause).containsExactly(105);
    assertThat(actions(save())).hasSize(108);
  }

  @Test
  void theStepsWrittenGrowInProportionToTheGame() {
    List<Integer> written = new ArrayList<>();
    MatchSaver saver = new MatchSaver(save(), match -> written.add(match.nextStep() - 1));

    for (Match match = longMatch(0); match.nextStep() <= 2_000; match = fished(match)) {
      saver.changed(match);
    }

    // A write after every action would come to two million steps.
    assertThat(written.stream().mapToInt(steps -> steps).sum()).isLessThan(25_000);
    assertThat(written).startsWith(0, 1, 2, 3).contains(100);
  }

  @Test
  void aGameStopsAtTheLongestReplayWithAllOfThatWritten() {
    List<Integer> written = new ArrayList<>();
    MatchSaver saver = new MatchSaver(save(), match -> written.add(match.nextStep() - 1));
    Match nearlyFull = longMatch(Limits.STEPS - 1);
    saver.changed(nearlyFull);
    saver.changed(fished(nearlyFull));

    assertThatThrownBy(() -> saver.changed(fished(fished(nearlyFull))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("save.json: a replay holds at most 200000 steps");
    assertThat(written).containsExactly(199_999, 200_000);
  }

  @Test
  void aStorySavedWithNoFileSaysSoThenAndOnQuitting() {
    String toTheShop = "leave\nshop\nsave\nquit\n";

    Cli without = Cli.typing(toTheShop, "play", "story");
    Cli with = Cli.typing(toTheShop, "play", "story", "--save", save());

    assertThat(without.ok()).contains("Saved.\nThat save lasts only until you quit");
    assertThat(without.err()).contains("not saved to a file", "--save FILE");
    assertThat(with.ok()).contains("Saved.").doesNotContain("--save");
    assertThat(with.err()).isEmpty();
  }

  private Path save() {
    return folder.resolve("save.json");
  }

  private Object[] chess() {
    return new Object[] {"play", "chess", "--seat", "0,1", "--save", save()};
  }

  private static List<String> actions(Path file) {
    return ReplayFile.read(InputFile.of(file)).replay().steps().stream()
        .map(Replay.Entry::action)
        .toList();
  }

  private static Match fished(Match match) {
    return match.play(match.nextStep(), Seat.FIRST, "fish").orThrow().state();
  }

  /** A fishing match that claims to have so many steps behind it. */
  private static Match longMatch(int steps) {
    LoadedGame game = LoadedGame.of("fishing");
    SavedMatch start = game.start(Map.of(), Rng.of(1)).save();
    return game.resume(
        new SavedMatch(
            start.rules(),
            start.setup(),
            start.seed(),
            start.state(),
            TreePVector.from(Collections.nCopies(steps, new Replay.Entry(Seat.FIRST, "fish", "0"))),
            start.waitingSince(),
            start.packHash()));
  }

  /** Types some lines, does something else while the game waits for more, and types the rest. */
  private static Cli withPause(String before, Runnable meanwhile, String after, Object... args) {
    Reader keyboard =
        new Reader() {
          private Reader typed = new StringReader(before);
          private boolean paused;

          @Override
          public int read(char[] buffer, int offset, int length) throws IOException {
            int count = typed.read(buffer, offset, length);
            if (count >= 0 || paused) {
              return count;
            }
            paused = true;
            meanwhile.run();
            typed = new StringReader(after);
            return typed.read(buffer, offset, length);
          }

          @Override
          public void close() {}
        };
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(new Terminal(keyboard, out, err), Stream.of(args).map(Object::toString).toList());
    return new Cli(status, out.toString(), err.toString());
  }
}
