package dev.azar.sim.cli.internal.play;

import com.google.common.base.Joiner;
import dev.azar.data.BadInputException;
import dev.azar.data.LoadedGame;
import dev.azar.data.ReplayFile;
import dev.azar.kernel.Divergence;
import dev.azar.kernel.Replayed;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Plays a match's replay file again, under the pack that the file names. */
record MatchRerun(ReplayFile file, LoadedGame game, Replayed replayed) {
  static MatchRerun of(Path path, ReplayFile file, Optional<String> packFolder) {
    return naming(
        path,
        () -> {
          LoadedGame game = LoadedGame.of(file, packFolder);
          return new MatchRerun(file, game, game.replay(file.replay()));
        });
  }

  /** Does the work, and puts the file's name before any fault that it finds. */
  static <T> T naming(Path path, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw new BadInputException(path + ": " + e.getMessage(), e);
    }
  }

  /** Returns why the replay does not verify, or nothing if it does. */
  Optional<String> failure() {
    return replayed.divergence().map(at -> explain(at, file.replay().rules(), game.rulesId()));
  }

  static String explain(Divergence at, RulesId recordedRules, RulesId presentRules) {
    int recorded = recordedRules.version();
    int present = presentRules.version();
    String otherRules =
        recorded == present
            ? ""
            : " It was made under other rules: version "
                + recorded
                + ", where this is "
                + present
                + ".";
    return "step " + at.step() + " differs: " + at.cause() + otherRules;
  }

  static String describe(Turn turn) {
    if (!(turn instanceof Turn.Over over)) {
      return "The match is unfinished.";
    }
    List<Seat> winners = over.outcome().winners();
    String who =
        switch (winners.size()) {
          case 0 -> "No winner";
          case 1 -> "Seat " + winners.get(0) + " wins";
          default -> "Seats " + Joiner.on(", ").join(winners) + " win";
        };
    return who + " (" + over.outcome().reason() + ").";
  }
}
