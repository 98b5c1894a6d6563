package dev.azar.sim.cli.internal.play;

import dev.azar.data.BadInputException;
import dev.azar.data.Limits;
import dev.azar.kernel.Match;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides when {@code play --save} writes. Each write replaces the whole replay, so a write for
 * every action would cost the square of a game's length. In a long game, actions that come faster
 * than anyone types are therefore written together, and the terminal flushes them before it waits.
 */
final class MatchSaver {
  /** A game of up to this many steps is written after every action. */
  private static final int SHORT_GAME = 100;

  /** A longer one is written once it has changed by one part in so many. */
  private static final int PARTS = 8;

  private final Path file;
  private final Consumer<Match> writer;
  private @Nullable Match unwritten;
  private int changes;
  private int writtenSteps = -1;

  MatchSaver(Path file, Consumer<Match> writer) {
    this.file = file;
    this.writer = writer;
  }

  /** Takes the match as it now stands. Throws if the file cannot hold it. */
  synchronized void changed(Match match) {
    int steps = match.nextStep() - 1;
    if (steps > Limits.STEPS) {
      flush();
      throw new BadInputException(
          (file + ": a replay holds at most " + Limits.STEPS + " steps, so the game stops here. ")
              + "The file has all of those.");
    }
    unwritten = match;
    changes++;
    if (writtenSteps < 0 || steps <= SHORT_GAME || changes >= steps / PARTS) {
      flush();
    }
  }

  synchronized boolean isBehind() {
    return unwritten != null;
  }

  /** Writes whatever the file does not have yet. */
  synchronized void flush() {
    Match match = unwritten;
    if (match == null) {
      return;
    }
    unwritten = null;
    changes = 0;
    try {
      writer.accept(match);
    } catch (BadInputException e) {
      throw writtenSteps < 0
          ? e
          : new BadInputException(
              e.getMessage() + "\n" + file + " was last written after step " + writtenSteps + ".",
              e);
    }
    writtenSteps = match.nextStep() - 1;
  }
}
