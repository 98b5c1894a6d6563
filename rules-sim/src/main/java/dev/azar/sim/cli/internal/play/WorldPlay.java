package dev.azar.sim.cli.internal.play;

import com.google.common.base.Strings;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.WorldPlugin;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Words;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Interruption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** What {@code play} does with a world: it starts or resumes one, and keeps its replay. */
record WorldPlay(
    WorldPlugin<?, ?, ?> plugin,
    PackChoice pack,
    Map<String, String> options,
    Supplier<Rng> seed,
    Words words) {
  void play(Terminal terminal) {
    WorldSession<?, ?, ?, ?> session = WorldSession.start(plugin, pack, options, seed, words);
    play(session, () -> {}, terminal);
    if (session.steps() > 0) {
      terminal.note(words.say("play.not-saved"));
    }
  }

  void playAndSave(Path path, Terminal terminal) {
    try (ClaimedFile file = ClaimedFile.claim(path)) {
      Optional<InputFile> stored = file.read();
      WorldSession<?, ?, ?, ?> session =
          stored.isPresent()
              ? resume(path, WorldReplayFile.read(stored.get()), terminal)
              : WorldSession.start(plugin, pack, options, seed, words);
      AtomicInteger written = new AtomicInteger(stored.isPresent() ? session.steps() : -1);
      Runnable save =
          () -> {
            synchronized (session) {
              if (written.getAndSet(session.steps()) != session.steps()) {
                file.write(session.replay().text());
              }
            }
          };
      save.run();
      Interruption interruption = Interruption.runningOnly(() -> saveLast(save, file, terminal));
      try (interruption) {
        try {
          play(session, save, terminal);
        } finally {
          save.run();
        }
      }
    }
  }

  private static void play(WorldSession<?, ?, ?, ?> session, Runnable save, Terminal terminal) {
    try (Screen screen = new Screen(terminal)) {
      new TerminalWorld<>(screen, session, save).play();
    }
  }

  private static void saveLast(Runnable save, ClaimedFile file, Terminal terminal) {
    try (file) {
      save.run();
    } catch (BadInputException e) {
      terminal.note(Strings.nullToEmpty(e.getMessage()));
    }
  }

  private WorldSession<?, ?, ?, ?> resume(Path path, WorldReplayFile past, Terminal terminal) {
    String name = past.replay().rules().name();
    Optional<String> failure =
        name.equals(plugin.name())
            ? WorldRerun.failure(path, past, pack.source(), (entry, told) -> {})
            : Optional.of("it holds a run of " + name + ", not of " + plugin.name() + ".");
    if (failure.isPresent()) {
      throw new BadInputException(path + ": " + failure.get() + " It is left as it is.");
    }
    terminal.note(
        words.say(
            "play.resuming", "file", path.toString(), "step", past.replay().steps().size() + 1));
    return WorldSession.resume(plugin, past, pack.source(), words);
  }
}
