package dev.azar.sim.cli;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.data.GamePlugin;
import dev.azar.data.LoadedGame;
import dev.azar.data.LoadedWorld;
import dev.azar.data.Recording;
import dev.azar.data.RulesPlugin;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Law;
import dev.azar.kernel.Match;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Violation;
import dev.azar.kernel.WorldViolation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A game or a world as {@code check} sees it, with the words that suit it. */
record LawSubject(
    String run, String runs, ImmutableList<Law> laws, Function<Rng, Optional<Breach>> check) {
  private static final int MOST_LISTED = 10;

  /** A broken law, the steps that lead to it, and their replay. */
  record Breach(Law law, String detail, List<String> steps, Supplier<Recording> replay) {}

  static LawSubject of(
      RulesPlugin<?, ?, ?> plugin, PackChoice pack, Map<String, String> options, int steps) {
    if (plugin instanceof WorldPlugin<?, ?, ?> registered) {
      LoadedWorld world = LoadedWorld.of(registered, pack);
      return new LawSubject(
          "run",
          "runs",
          Law.OF_WORLDS,
          seed ->
              world
                  .checkLaws(options, seed, steps)
                  .map(broken -> breach(world, options, seed, broken)));
    }
    LoadedGame game = LoadedGame.of((GamePlugin<?, ?, ?>) plugin, pack);
    return new LawSubject(
        "match",
        "matches",
        Law.OF_GAMES,
        seed ->
            game.checkLaws(options, seed, steps)
                .map(broken -> breach(game, options, seed, broken)));
  }

  private static Breach breach(
      LoadedGame game, Map<String, String> options, Rng seed, Violation broken) {
    return new Breach(
        broken.law(),
        broken.detail(),
        Lists.transform(broken.actions(), Played::action),
        () -> {
          Match match = game.start(options, seed);
          for (Played played : broken.actions()) {
            match = match.play(match.nextStep(), played.seat(), played.action()).orThrow().state();
          }
          return game.record(match);
        });
  }

  private static Breach breach(
      LoadedWorld world, Map<String, String> options, Rng seed, WorldViolation broken) {
    int count = broken.commands().size();
    return new Breach(
        broken.law(),
        broken.detail(),
        count > MOST_LISTED
            ? ImmutableList.of(count + " commands, which --keep writes as a replay")
            : Lists.transform(
                broken.commands(), sent -> sent.command() + " at " + sent.atMillis() + " ms"),
        () -> world.record(options, seed, broken.commands()));
  }
}
