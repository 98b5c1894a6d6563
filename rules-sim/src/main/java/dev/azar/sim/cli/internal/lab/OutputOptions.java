package dev.azar.sim.cli.internal.lab;

import dev.azar.data.BadInputException;
import dev.azar.sim.Job;
import dev.azar.sim.output.TrialOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that ask for more than a run's summary. */
final class OutputOptions {
  @Option(
      names = "--rows",
      paramLabel = "FILE",
      description = "Writes a row for each trial: .csv or .jsonl, or either with .gz.")
  private Optional<Path> rows = Optional.empty();

  @Option(
      names = "--explain",
      description =
          "Adds how often each kind of event happens, and the first metric with it and without it.")
  private boolean explain;

  /** Returns the options that change what is printed, as a user would type them. */
  List<String> words() {
    return explain ? List.of("--explain") : List.of();
  }

  /** Returns what is asked for. It refuses what cannot be done before any file is touched. */
  TrialOutput output(Optional<Path> events, LabOptions lab, List<Job> jobs) {
    TrialOutput output =
        new TrialOutput.Builder().rows(rows).events(events).explain(explain).build();
    String asked = rows.isPresent() ? "--rows" : events.isPresent() ? "--events" : "--explain";
    if (!output.isEmpty() && lab.cluster().isPresent()) {
      throw new BadInputException(
          asked
              + " cannot be used on Spark, whose executors send back only totals. Run it without --master.");
    }
    if (!output.isEmpty() && lab.checkpoint().isPresent()) {
      throw new BadInputException(
          asked
              + " cannot be used with --checkpoint, which keeps only totals, so that a resumed run would lack the earlier trials. Leave one of them out.");
    }
    Map<String, String> taken = new LinkedHashMap<>();
    lab.report().ifPresent(file -> taken.put(file.toString(), "--report"));
    for (Job job : jobs) {
      job.options().forEach((name, value) -> taken.put(value, "--" + name));
    }
    claim("--rows", rows, taken, jobs);
    claim("--events", events, taken, jobs);
    return output;
  }

  /** Deck lists and packs are CSV too, and a slip of the hand must not write over one. */
  private static void claim(
      String option, Optional<Path> wanted, Map<String, String> taken, List<Job> jobs) {
    if (wanted.isEmpty()) {
      return;
    }
    Path file = resolved(wanted.get());
    taken.forEach(
        (other, owner) -> {
          if (asPath(other).filter(file::equals).isPresent()) {
            throw new BadInputException(
                option
                    + " and "
                    + owner
                    + " both name "
                    + wanted.get()
                    + ". Give each a file of its own.");
          }
        });
    for (Job job : jobs) {
      if (job.pack()
          .source()
          .flatMap(OutputOptions::asPath)
          .filter(folder -> Files.isDirectory(folder) && file.startsWith(folder))
          .isPresent()) {
        throw new BadInputException(
            option
                + ": "
                + wanted.get()
                + " is in the pack's folder, where it would be read as part of the pack. Put it elsewhere.");
      }
    }
    taken.put(file.toString(), option);
  }

  private static Optional<Path> asPath(String text) {
    try {
      return Optional.of(resolved(Path.of(text)));
    } catch (InvalidPathException noFile) {
      return Optional.empty();
    }
  }

  /** Follows the links of as much of the path as exists. */
  private static Path resolved(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    try {
      return whole.toRealPath();
    } catch (IOException notThereYet) {
      Path folder = whole.getParent();
      return folder == null ? whole : resolved(folder).resolve(whole.getFileName());
    }
  }
}
