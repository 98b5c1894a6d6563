package dev.azar.sim.study;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.internal.study.JobChange;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A job as it is and as changed, ready for {@link Lab#compare}.
 *
 * @param changes each as {@code K=V}, where K is a scenario option, a pack path or {@code pack}
 */
public record BeforeAfter(Experiment before, Experiment after, ImmutableList<String> changes) {
  /** Prepares both sides, with changes such as {@code death.steps=1}. */
  public static BeforeAfter of(Job job, List<String> changes, Consumer<String> warnings) {
    List<JobChange> parsed =
        changes.stream().map(text -> JobChange.parse("--change", text, "death.steps=1")).toList();
    return new BeforeAfter(
        Experiment.prepare(job, warnings),
        JobChange.prepare(job, parsed, warnings),
        parsed.stream().map(JobChange::toString).collect(toImmutableList()));
  }

  /** Returns all that decides what the trials give, for {@link Lab#checkpoint}. */
  public ImmutableMap<String, String> identity() {
    Map<String, String> unchanged = before.identity();
    Map<String, String> identity = new TreeMap<>(unchanged);
    Maps.filterEntries(after.identity(), entry -> !unchanged.entrySet().contains(entry))
        .forEach((key, value) -> identity.put("after the change, " + key, value));
    return ImmutableMap.copyOf(identity);
  }
}
