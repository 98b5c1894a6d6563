package dev.azar.sim.internal.study;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import dev.azar.sim.Job;
import dev.azar.sim.Scenario;
import dev.azar.sim.Scenarios;
import dev.azar.sim.study.Band;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A file of balance expectations. */
public record GateFile(@Default("1") int format, ImmutableList<Check> checks) {
  public GateFile {
    new Faults()
        .check(
            format == 1,
            "format",
            "this Azar reads gate files of format 1, not %s. A newer format needs a newer Azar.",
            format)
        .check(
            !checks.isEmpty(),
            "checks",
            "a gate needs at least one check. Add one, with a scenario and what to expect.")
        .throwIfAny();
  }

  /** One run, and where its metrics should lie. */
  public record Check(
      Optional<String> name,
      String scenario,
      Optional<String> pack,
      ImmutableList<String> set,
      ImmutableMap<String, String> options,
      Optional<Long> trials,
      @Default("1") String seed,
      ImmutableMap<String, Band> expect) {
    public Check {
      List<String> known = Lists.transform(Scenarios.all(), Scenario::name);
      new Faults()
          .check(
              known.contains(scenario),
              "scenario",
              "there is no scenario \"%s\".%s",
              scenario,
              Names.didYouMean(scenario, known))
          .check(trials.orElse(1L) > 0, "trials", "must be 1 or more.")
          .check(
              !expect.isEmpty(),
              "expect",
              "this check expects nothing. Add a metric and its range, such as win: 40%..60%.")
          .throwIfAny();
    }

    public String title() {
      return name.orElse(scenario + pack.map(source -> ", pack " + source).orElse(""));
    }

    /**
     * Packs and files are found from the gate file's folder, so that a gate works from anywhere.
     */
    public Job job(Path gate) {
      Scenario<?, ?> named = Scenarios.named(scenario);
      Set<String> fileOptions =
          Arrays.stream(named.options().getRecordComponents())
              .filter(
                  option ->
                      option.getGenericType().getTypeName().contains(InputFile.class.getName()))
              .map(option -> Names.folded(option.getName()))
              .collect(toImmutableSet());
      UnaryOperator<String> beside = path -> gate.resolveSibling(path).toString();
      Optional<String> source =
          pack.map(
              given ->
                  EmbeddedPack.named(named.packType(), given).isPresent()
                          && !Files.exists(gate.resolveSibling(given).resolve("pack.yaml"))
                      ? given
                      : beside.apply(given));
      Job.Builder job =
          new Job.Builder().scenario(scenario).seed(seed).pack(new PackChoice(source, set));
      options.forEach(
          (option, value) ->
              job.putOptions(
                  Names.hyphenated(option),
                  fileOptions.contains(Names.folded(option)) ? beside.apply(value) : value));
      return job.build();
    }
  }
}
