package dev.azar.sim.cli.internal.lab;

import dev.azar.data.InputFile;
import dev.azar.data.Options;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.Packs;
import dev.azar.sim.Analysis;
import dev.azar.sim.Scenario;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.Format;
import dev.azar.sim.cli.PackOptions;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.OwnOptions;
import dev.azar.sim.internal.report.AnalysisText;
import dev.azar.sim.internal.report.PackText;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "exact",
    description = "Gives a scenario's metrics by analysis, with no simulation.",
    footer = "%nExample: azar exact fishing --rod 3 --bait 3")
public final class ExactCommand implements Subcommand, OwnOptions.Accepting {
  @Parameters(
      paramLabel = "SCENARIO",
      description = "See: azar list. Name it before --help to see its options.")
  private String name = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table, json or csv. Default: table.")
  private Format format = Format.TABLE;

  /**
   * These options are accepted and ignored, so that a command line for {@code sim} works here too.
   */
  @Option(
      names = {"-n", "--trials", "--seed", "--threads"},
      hidden = true)
  private List<String> ignored = new ArrayList<>();

  @Mixin private PackOptions pack = new PackOptions();

  private final OwnOptions own = new OwnOptions();

  @Override
  public OwnOptions ownOptions() {
    return own;
  }

  @Override
  public Class<?> optionsOf(String scenario) {
    return Scenarios.named(scenario).options();
  }

  @Override
  public int run(Terminal terminal) {
    if (!ignored.isEmpty()) {
      terminal.note("An exact answer does not depend on --trials, --seed or --threads.");
    }
    terminal.println(analyze(Scenarios.named(name), terminal).in(format));
    return DONE;
  }

  private <P, O> AnalysisText analyze(Scenario<P, O> scenario, Terminal terminal) {
    O options = Options.bind(scenario.options(), own.given(), InputFile::named);
    PackChoice choice = pack.choice();
    PackFiles files = PackFiles.find(scenario.packType(), choice.source());
    Pack<P> loaded = Packs.load(scenario.packType(), files, choice.overrides());
    return new AnalysisText(
        name,
        new PackText(loaded.ref(), files.folderOf(choice)),
        Analysis.of(scenario, loaded.content(), options, terminal::warn));
  }
}
