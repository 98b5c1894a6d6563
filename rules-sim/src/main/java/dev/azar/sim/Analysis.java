package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Rng;
import dev.azar.sim.internal.stats.CellLayout;
import java.util.function.Consumer;

/**
 * The values that a scenario can work out without simulation. {@code azar exact} prints them.
 *
 * @param basis what the values are of, in a few words
 * @param figures under the names of the metrics that they match
 */
public record Analysis(String basis, ImmutableList<Figure> figures, ImmutableList<Table> tables) {
  /**
   * One exact value. An infinite value means that the thing never happens.
   *
   * @param quantiles those of a mean, under the names that {@code sim} uses, such as {@code p99}
   */
  public record Figure(
      String name, String label, double value, ImmutableMap<String, Long> quantiles) {
    /** Creates a figure with no quantiles. */
    public Figure(String name, String label, double value) {
      this(name, label, value, ImmutableMap.of());
    }
  }

  /**
   * A table of further exact values.
   *
   * @param name the key in JSON and CSV
   * @param decimals how many to show people
   */
  public record Table(
      String name,
      String title,
      int decimals,
      ImmutableList<String> columns,
      ImmutableMap<String, ImmutableList<Double>> rows) {
    /** Checks that each row has a value for each column. */
    public Table {
      checkArgument(
          rows.values().stream().allMatch(row -> row.size() == columns.size()),
          "each row of %s needs %s values",
          name,
          columns.size());
    }
  }

  /**
   * Returns the scenario's own analysis, or else the values that it states with {@link Plan#exact}.
   * Throws a {@link BadInputException} if it has neither.
   */
  public static <P, O> Analysis of(
      Scenario<P, O> scenario, P pack, O options, Consumer<String> warnings) {
    Analysis analysis =
        scenario.analyze(pack, options).orElseGet(() -> stated(scenario, pack, options, warnings));
    if (analysis.figures().isEmpty() && analysis.tables().isEmpty()) {
      throw new BadInputException(
          scenario.name()
              + " has no exact analysis. Estimate it with: azar sim "
              + scenario.name());
    }
    return analysis;
  }

  private static <P, O> Analysis stated(
      Scenario<P, O> scenario, P pack, O options, Consumer<String> warnings) {
    Plan plan = new Plan(Rng.of(0), false, warnings);
    scenario.prepare(pack, options, plan);
    CellLayout layout = plan.layout();
    ImmutableList<Figure> figures =
        layout.metrics().stream()
            .filter(metric -> layout.exact().containsKey(metric.name()))
            .map(
                metric ->
                    new Figure(
                        metric.name(),
                        metric.label(),
                        requireNonNull(layout.exact().get(metric.name()))))
            .collect(toImmutableList());
    return new Analysis("one trial", figures, ImmutableList.of());
  }
}
