package dev.azar.sim.cli.internal.lab;

import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.internal.OwnOptions;
import picocli.CommandLine.Mixin;

/** A command that runs one scenario. */
abstract class ScenarioCommand implements Subcommand, OwnOptions.Accepting {
  @Mixin RunOptions run = new RunOptions();

  @Override
  public final OwnOptions ownOptions() {
    return run.own();
  }

  @Override
  public final Class<?> optionsOf(String name) {
    return Scenarios.named(name).options();
  }
}
