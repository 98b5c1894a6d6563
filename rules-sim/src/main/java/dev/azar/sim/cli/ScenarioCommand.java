package dev.azar.sim.cli;

import dev.azar.sim.Scenarios;
import picocli.CommandLine.Mixin;

/** A command that runs one scenario. */
abstract class ScenarioCommand implements Subcommand, OwnOptions.Taker {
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
