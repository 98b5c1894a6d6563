package dev.azar.sim.cli.internal.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.data.Coverage;
import dev.azar.data.GamePlugin;
import dev.azar.data.LoadedGame;
import dev.azar.data.LoadedWorld;
import dev.azar.data.Recording;
import dev.azar.data.ReplayFile;
import dev.azar.data.RulesPlugin;
import dev.azar.data.WorldPlugin;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Law;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Violation;
import dev.azar.kernel.WorldViolation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lets {@code check} treat a game and a world alike, and supplies the words that suit each. */
record LawSubject(
    String run,
    String runs,
    ImmutableList<Law> laws,
    Coverage coverage,
    Function<Rng, Optional<Breach>> check) {
  private static final int MOST_LISTED = 10;

  /** A broken law, the steps that lead to it, and their replay. */
  record Breach(Law law, String detail, List<String> steps, Supplier<Recording> replay) {}

  static LawSubject of(
      RulesPlugin<?, ?, ?> plugin, PackChoice pack, Map<String, String> options, int steps) {
    if (plugin instanceof WorldPlugin<?, ?, ?> registered) {
      LoadedWorld world = LoadedWorld.of(registered, pack);
      Coverage reached = world.newCoverage();
      return new LawSubject(
          "run",
          "runs",
          Law.OF_WORLDS,
          reached,
          seed ->
              world
                  .findCounterexample(options, seed, steps, reached)
                  .map(
                      broken ->
                          breach(broken, () -> world.record(options, seed, broken.commands()))));
    }
    LoadedGame game = LoadedGame.of((GamePlugin<?, ?, ?>) plugin, pack);
    Coverage coverage = game.newCoverage();
    return new LawSubject(
        "match",
        "matches",
        Law.OF_GAMES,
        coverage,
        seed ->
            game.findCounterexample(options, seed, steps, coverage)
                .map(found -> breach(found.violation(), found.replay())));
  }

  /** Returns the first law that a recorded match or run breaks. */
  static Optional<Breach> breachIn(Recording recording, Optional<String> packFolder) {
    if (recording instanceof WorldReplayFile run) {
      return LoadedWorld.of(run, packFolder)
          .checkLaws(run.replay())
          .map(broken -> breach(broken, () -> run));
    }
    ReplayFile match = (ReplayFile) recording;
    return LoadedGame.of(match, packFolder)
        .checkLaws(match.replay())
        .map(broken -> breach(broken, match));
  }

  private static Breach breach(Violation broken, ReplayFile replay) {
    return new Breach(
        broken.law(),
        broken.detail(),
        Lists.transform(broken.actions(), Played::action),
        () -> replay);
  }

  private static Breach breach(WorldViolation broken, Supplier<Recording> replay) {
    int count = broken.commands().size();
    return new Breach(
        broken.law(),
        broken.detail(),
        count > MOST_LISTED
            ? ImmutableList.of(count + " commands, which --keep writes as a replay")
            : Lists.transform(
                broken.commands(), sent -> sent.command() + " at " + sent.atMillis() + " ms"),
        replay);
  }
}
