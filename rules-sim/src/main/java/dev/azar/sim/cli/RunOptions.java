package dev.azar.sim.cli;

import dev.azar.sim.Job;
import dev.azar.sim.Scenarios;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What every command that runs trials takes. */
final class RunOptions {
  private static final int MOST_THREADS = 1024;
  private static final long MOST_TRIALS = 1_000_000_000_000_000L;

  @Parameters(
      index = "0",
      paramLabel = "SCENARIO",
      description = "See: azar list. Name it before --help to see its options.")
  private String scenario = "";

  @Option(
      names = {"-n", "--trials"},
      paramLabel = "N",
      description = "How many trials. Default: a second or two's worth.")
  private Optional<Long> trials = Optional.empty();

  @Option(
      names = "--seed",
      paramLabel = "SEED",
      description = "A whole number or any text. Default: 1.")
  private String seed = "1";

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: all cores. It never changes the result.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table, json or csv. Default: table.")
  private Format format = Format.TABLE;

  @Mixin private PackOptions pack = new PackOptions();

  private final OwnOptions own = new OwnOptions();

  OwnOptions own() {
    return own;
  }

  Job job() {
    return new Job.Builder()
        .scenario(scenario)
        .options(own.given())
        .pack(pack.choice())
        .seed(seed)
        .build();
  }

  long trials() {
    return Usage.within(
        "--trials",
        trials.orElseGet(() -> Scenarios.named(scenario).defaultTrials()),
        1,
        MOST_TRIALS);
  }

  int threads() {
    return (int) Usage.within("--threads", threads, 1, MOST_THREADS);
  }

  Format format() {
    return format;
  }
}
