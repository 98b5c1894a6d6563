package dev.azar.sim.internal.study;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.Options;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Names;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Scenarios;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * One change to a job, written {@code K=V}. K is one of the scenario's options, the word {@code
 * pack}, or a path into the pack.
 *
 * @param option the option that it came with, for messages
 */
public record JobChange(String option, String key, String value) {
  public static JobChange parse(String option, String text, String example) {
    int equals = text.indexOf('=');
    if (equals < 1 || equals == text.length() - 1) {
      throw new BadInputException(
          option + " " + text + ": expected a name, = and a value, such as " + example + ".");
    }
    return new JobChange(
        option, text.substring(0, equals).strip(), text.substring(equals + 1).strip());
  }

  /**
   * Prepares a job with these changes. An error in a change names the command-line option that it
   * came from.
   */
  public static Experiment prepare(Job job, List<JobChange> settings, Consumer<String> warnings) {
    Job changed = applied(job, settings);
    try {
      return Experiment.prepare(changed, warnings);
    } catch (BadInputException e) {
      String message = Strings.nullToEmpty(e.getMessage());
      for (JobChange setting : settings) {
        message = setting.explain(message, job);
      }
      throw new BadInputException(message, e);
    }
  }

  public static Job applied(Job job, List<JobChange> settings) {
    Job changed = job;
    for (JobChange setting : settings) {
      changed = setting.applyTo(changed);
    }
    return changed;
  }

  public JobChange with(String other) {
    return new JobChange(option, key, other);
  }

  /** A change to an embedded pack stays with the version that a checkpoint began under. */
  public JobChange resumed(Job job, UnaryOperator<Job> resuming) {
    if (!key.equals("pack")) {
      return this;
    }
    Job changed = applyTo(job);
    PackChoice began = resuming.apply(changed).pack();
    return began.equals(changed.pack()) ? this : with(began.source().orElseThrow());
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }

  private Job applyTo(Job job) {
    Job.Builder changed = new Job.Builder().from(job);
    Optional<String> own =
        optionsOf(job).stream()
            .filter(name -> Names.folded(name).equals(Names.folded(key)))
            .findFirst();
    if (own.isPresent()) {
      return changed
          .options(
              ImmutableMap.<String, String>builder()
                  .putAll(job.options())
                  .put(own.get(), value)
                  .buildKeepingLast())
          .build();
    }
    return changed
        .pack(
            key.equals("pack")
                ? new PackChoice(Optional.of(value), job.pack().overrides())
                : job.pack().set(toString()))
        .build();
  }

  private String explain(String message, Job job) {
    String asOverride = "--set " + this + ":";
    boolean mayMeanAnOption =
        message.contains(asOverride) && !key.contains(".") && !optionsOf(job).isEmpty();
    return message.replace(asOverride, option + " " + this + ":")
        + (mayMeanAnOption
            ? "\nThe options of "
                + job.scenario()
                + " are "
                + String.join(", ", optionsOf(job))
                + "."
            : "");
  }

  private static List<String> optionsOf(Job job) {
    return Lists.transform(Scenarios.optionsOf(job.scenario()), Options.Spec::name);
  }
}
