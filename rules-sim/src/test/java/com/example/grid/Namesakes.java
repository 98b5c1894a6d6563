package com.example.grid;

import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Rng;
import dev.azar.kernel.World;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import picocli.CommandLine.Command;

/** An outsider's plugins, which take whatever name a test gives them. */
public final class Namesakes {
  public static final ThreadLocal<String> NAME = new ThreadLocal<>();

  private Namesakes() {}

  public static final class OfGame extends Grid {
    @Override
    public String name() {
      return NAME.get();
    }
  }

  public static final class OfWorld implements WorldPlugin<NoPack, Grid.Size, Grid.Size> {
    @Override
    public String name() {
      return NAME.get();
    }

    @Override
    public String summary() {
      return "An outsider's world.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<Grid.Size> options() {
      return Grid.Size.class;
    }

    @Override
    public Grid.Size setup(NoPack pack, Grid.Size options, Rng rng) {
      return options;
    }

    @Override
    public World<Grid.Size, ?, ?, ?> world(NoPack pack) {
      throw new UnsupportedOperationException("It is only listed.");
    }
  }

  public static final class OfScenario implements Scenario<NoPack, Grid.Size> {
    @Override
    public String name() {
      return NAME.get();
    }

    @Override
    public String summary() {
      return "An outsider's scenario.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<Grid.Size> options() {
      return Grid.Size.class;
    }

    @Override
    public Trial prepare(NoPack pack, Grid.Size options, Plan plan) {
      Metric rows = plan.mean("outsider", "Rows");
      return (number, seed, out) -> out.record(rows, options.rows());
    }
  }

  @Command(name = "namesake")
  public static final class OfCommand implements Subcommand {
    @Override
    public String name() {
      return NAME.get();
    }

    @Override
    public int run(Terminal terminal) {
      terminal.println("the outsider's");
      return DONE;
    }
  }
}
