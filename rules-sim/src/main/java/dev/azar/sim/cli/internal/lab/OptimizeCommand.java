package dev.azar.sim.cli.internal.lab;

import dev.azar.data.BadInputException;
import dev.azar.data.pack.EditedPack;
import dev.azar.data.pack.NoPack;
import dev.azar.sim.Job;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.OptimizeFindings;
import dev.azar.sim.study.Optimization;
import dev.azar.sim.study.OptimizationResult;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "optimize",
    description =
        "Searches several settings at once for several targets, and confirms the answer on fresh seeds.",
    footer = {
      "%nExample: azar optimize purgatory --vary death.steps=1..3 \\",
      "  --vary death.waryPercent=0..100 --target queen/win=55%%..75%% \\",
      "  --target 'knight/win=at least 10%%' --budget 200000 --write my-pack"
    })
public final class OptimizeCommand extends ScenarioCommand {
  /** Without {@code --budget}, a search may take this many of the scenario's usual runs. */
  private static final long USUAL_RUNS = 20;

  @Option(
      names = "--vary",
      paramLabel = "K=a..b",
      required = true,
      description = "A scenario option or a pack path, with a..b, a..b:step or x,y,z. Up to 20.")
  private List<String> vary = new ArrayList<>();

  @Option(
      names = "--target",
      paramLabel = "METRIC=RANGE",
      required = true,
      description = "Such as win=45%%..55%% or 'turns=at least 10'. May be repeated.")
  private List<String> targets = new ArrayList<>();

  @Option(
      names = "--for",
      paramLabel = "K=a,b",
      description = "The targets must hold at each of these values, such as two bots.")
  private List<String> forEach = new ArrayList<>();

  @Option(
      names = "--budget",
      paramLabel = "TRIALS",
      converter = LabOptions.Count.class,
      description = "The most trials in all. Default: those of 20 usual runs.")
  private Optional<Long> budget = Optional.empty();

  @Option(
      names = "--write",
      paramLabel = "DIR",
      description = "Saves the answer as a pack, in a new or empty folder.")
  private Optional<Path> write = Optional.empty();

  @Override
  public int run(Terminal terminal) {
    if (run.only().isPresent() || !run.lab().words().isEmpty()) {
      throw new BadInputException(
          "optimize decides how long each run is, so it takes no -n, --until or --trial. Give --budget.");
    }
    Job job = run.job();
    long trials =
        budget.orElse(Math.max(100, USUAL_RUNS * Scenarios.named(job.scenario()).defaultTrials()));
    Optimization search =
        Optimization.of(job, vary, targets, forEach, trials, LabSession.warnings(terminal));
    write.ifPresent(folder -> checkWritable(job, folder));
    String command = run.command(name(), words(trials));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> run.subject(name(), search.identity()),
        session -> {
          OptimizationResult found = search.run(session);
          found
              .answer()
              .ifPresent(
                  answer -> {
                    if (!session.isStopped()) {
                      write.ifPresent(
                          folder ->
                              session.afterwards(() -> save(job, answer.job(), folder, terminal)));
                    }
                    for (int i = 0; i < answer.cases().size(); i++) {
                      OptimizationResult.Case each = answer.cases().get(i);
                      String prefix = each.at().isEmpty() ? "" : "case-" + (i + 1) + "-";
                      session.afterwards(
                          () -> run.keep(each.experiment(), each.result(), prefix, terminal));
                    }
                  });
          return new OptimizeFindings(job, trials, found, command);
        });
  }

  private List<String> words(long trials) {
    List<String> words = new ArrayList<>();
    vary.forEach(text -> words.addAll(List.of("--vary", text)));
    targets.forEach(text -> words.addAll(List.of("--target", text)));
    forEach.forEach(text -> words.addAll(List.of("--for", text)));
    words.addAll(List.of("--budget", Long.toString(trials)));
    return words;
  }

  /** A folder that cannot take the pack is better found out before the search than after. */
  private void checkWritable(Job job, Path folder) {
    if (Scenarios.named(job.scenario()).packType().content() == NoPack.class) {
      throw new BadInputException("--write: " + job.scenario() + " has no pack.");
    }
    if (forEach.stream().anyMatch(text -> text.matches("\\s*pack\\s*=.*"))) {
      throw new BadInputException("--write: with --for pack=… there is no one pack to save.");
    }
    File[] present = folder.toFile().listFiles();
    if (Files.exists(folder) && (present == null || present.length > 0)) {
      throw new BadInputException(
          "--write " + folder + ": it is not an empty folder. Name a new or empty one.");
    }
  }

  private static void save(Job asked, Job answer, Path folder, Terminal terminal) {
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    EditedPack.of(Scenarios.named(answer.scenario()).packType(), answer.pack(), name)
        .export(folder);
    terminal.note("Wrote the pack " + folder + ".");
    answer
        .options()
        .forEach(
            (option, value) -> {
              if (!value.equals(asked.options().get(option))) {
                terminal.warn(
                    "--"
                        + option
                        + " "
                        + value
                        + " is an option of the scenario, so the pack does not hold it.");
              }
            });
  }
}
