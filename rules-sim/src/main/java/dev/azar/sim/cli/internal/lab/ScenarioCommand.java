package dev.azar.sim.cli.internal.lab;

import dev.azar.data.Options;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.internal.OwnOptions;
import java.util.List;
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

  @Override
  public final List<Options.Spec> specsOf(String name) {
    return Scenarios.optionsOf(name);
  }
}
