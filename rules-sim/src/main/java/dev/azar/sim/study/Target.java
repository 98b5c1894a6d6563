package dev.azar.sim.study;

import dev.azar.data.BadInputException;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import dev.azar.sim.internal.report.EstimateText;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.TypedNumber;

/**
 * The value that a {@link Tuning} wants a metric to have.
 *
 * @param name the metric's name, with its group if it has one: {@code queen/win}
 */
public record Target(String name, Metric metric, double value) {
  static Target parse(String text, Experiment experiment) {
    JobChange given = JobChange.parse("--target", text, "win=50%");
    Metric metric = experiment.metric(given.key());
    double value =
        TypedNumber.parse(given.value())
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--target " + text + ": \"" + given.value() + "\" is not a number."));
    if (EstimateText.isPercent(metric) && (value < 0 || value > 1)) {
      throw TypedNumber.notARate(text, given.key());
    }
    return new Target(given.key(), metric, value);
  }

  Estimate in(Result result, JobChange at) {
    return result
        .find(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "--target: at "
                        + at
                        + " no trial measured "
                        + name
                        + ". Narrow the range, or raise -n."));
  }

  @Override
  public String toString() {
    return name + " = " + TypedNumber.text(value, metric);
  }
}
