package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.Capped;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what an estimate cannot tell, because of capped trials or of too few events. */
final class Caveats {
  private static final ImmutableList<String> FIELDS =
      ImmutableList.of("capped", "bound", "tooFewEvents");

  private Caveats() {}

  /** Returns which way the value bounds the truth. A difference of two bounds does neither. */
  static Optional<String> bound(Estimate estimate) {
    Capped capped = estimate.capped();
    return (capped.above() > 0) == (capped.below() > 0)
        ? Optional.empty()
        : Optional.of(capped.above() > 0 ? "at least" : "at most");
  }

  /** Returns the JSON fields of an estimate's caveats. It has none if nothing is in doubt. */
  static Map<String, Object> fields(Estimate estimate) {
    Map<String, Object> fields = new LinkedHashMap<>();
    if (estimate.capped().any()) {
      fields.put("capped", estimate.capped().trials());
      fields.put("bound", bound(estimate).orElse("neither"));
    }
    if (estimate.tooFewEvents()) {
      fields.put("tooFewEvents", true);
    }
    return fields;
  }

  /**
   * Appends to CSV rows a column for each caveat that any estimate has.
   *
   * @param rows a header, and then a row for each of the estimates
   * @param prefix goes before the name of each new column
   */
  static List<List<String>> appended(
      List<List<String>> rows, String prefix, List<Optional<Estimate>> estimates) {
    List<Map<String, Object>> caveats =
        estimates.stream().map(each -> each.map(Caveats::fields).orElse(Map.of())).toList();
    List<String> names =
        FIELDS.stream()
            .filter(name -> caveats.stream().anyMatch(each -> each.containsKey(name)))
            .toList();
    List<List<String>> wider = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      List<String> cells = new ArrayList<>(rows.get(i));
      for (String name : names) {
        cells.add(i == 0 ? prefix + name : caveats.get(i - 1).getOrDefault(name, "").toString());
      }
      wider.add(cells);
    }
    return wider;
  }

  /** Appends those columns to rows that all have an estimate. */
  static List<List<String>> appended(List<List<String>> rows, Stream<Estimate> estimates) {
    return appended(rows, "", estimates.map(Optional::of).toList());
  }

  /** Returns a sentence on the trials of a run that stopped at a cap, if any did. */
  static Optional<String> remark(Result result) {
    List<Estimate> bounds =
        result.metrics().values().stream().filter(each -> each.capped().any()).toList();
    long trials = bounds.stream().mapToLong(each -> each.capped().trials()).max().orElse(0);
    return bounds.isEmpty()
        ? Optional.empty()
        : Optional.of(
            EstimateText.trials(trials)
                + " stopped at a cap, so only a lower bound is known for: "
                + String.join(", ", bounds.stream().map(each -> each.metric().name()).toList())
                + ".");
  }
}
