package dev.azar.sim.cli.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.azar.data.BadInputException;
import dev.azar.sim.Job;
import dev.azar.sim.text.Figures;
import java.util.List;
import java.util.regex.Pattern;

/** Checks the range of an option, and writes command lines that a user can run again. */
public final class Usage {
  private static final Pattern SHELL_SAFE = Pattern.compile("[\\w./:,=+@%-]+");

  private Usage() {}

  public static long within(String option, long value, long least, long most) {
    if (value < least || value > most) {
      throw new BadInputException(
          option
              + " must be from "
              + least
              + " to "
              + Figures.count(most)
              + ", but is "
              + value
              + ".");
    }
    return value;
  }

  /** Returns the command that runs one trial of a job. */
  public static String commandFor(Job job, long trial) {
    return command("sim", job, List.of("--trial", Long.toString(trial)));
  }

  /** Returns the command line that runs a command on a job, with further arguments at its end. */
  public static String command(String name, Job job, List<String> more) {
    List<String> words = Lists.newArrayList("azar", name, job.scenario());
    job.options().forEach((option, value) -> words.addAll(List.of("--" + option, value)));
    job.pack().source().ifPresent(source -> words.addAll(List.of("--pack", source)));
    job.pack().overrides().forEach(override -> words.addAll(List.of("--set", override)));
    words.addAll(List.of("--seed", job.seed()));
    if (job.listOrder()) {
      words.add("--list-order");
    }
    words.addAll(more);
    return line(words);
  }

  /**
   * Joins arguments into a line that a shell accepts, and adds the plugins that the current command
   * was given.
   */
  public static String line(List<String> words) {
    return Streams.concat(words.stream(), PluginJars.words().stream())
        .map(Usage::quoted)
        .collect(joining(" "));
  }

  private static String quoted(String word) {
    return SHELL_SAFE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
