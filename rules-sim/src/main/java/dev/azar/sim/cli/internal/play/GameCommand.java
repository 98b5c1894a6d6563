package dev.azar.sim.cli.internal.play;

import dev.azar.kernel.Rng;
import dev.azar.sim.cli.PackOptions;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.internal.OwnOptions;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that starts a game or a world from a seed, a pack and the game's own options. */
abstract class GameCommand implements Subcommand, OwnOptions.Accepting {
  @Option(
      names = "--seed",
      paramLabel = "SEED",
      description = "A whole number or any text. Default: 1, but play on a terminal draws one.")
  Optional<String> seed = Optional.empty();

  @Mixin PackOptions pack = new PackOptions();

  private final OwnOptions own = new OwnOptions();

  @Override
  public final OwnOptions ownOptions() {
    return own;
  }

  final Rng rng() {
    return Rng.parse(seed.orElse("1"));
  }
}
