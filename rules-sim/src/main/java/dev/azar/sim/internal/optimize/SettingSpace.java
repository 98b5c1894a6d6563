package dev.azar.sim.internal.optimize;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Draws;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.SweepAxis;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a search may try. A point is a place for each setting, and a case is one combination of
 * the values of {@code --for}. Without that option there is one case, which changes nothing.
 */
public final class SettingSpace {
  private static final int MOST_SETTINGS = 20;
  private static final int MOST_CASES = 32;
  private static final int TRIES_FOR_A_FIRST_POINT = 300;

  /** Changing a setting at all counts for this much of its range, so that few changes beat many. */
  private static final double COST_OF_A_CHANGE = 0.05;

  private final Job job;
  private final List<List<JobChange>> cases;
  private final Consumer<String> warnings;
  private final List<Setting> settings;
  private final List<Optional<String>> present;
  private final List<Optional<Integer>> home;
  private final List<Integer> first;

  /**
   * Reads the options. It throws a {@link BadInputException} if it finds no point that can be run.
   */
  public SettingSpace(Job job, List<String> vary, List<String> forEach, Consumer<String> warnings) {
    if (vary.isEmpty() || vary.size() > MOST_SETTINGS) {
      throw new BadInputException(
          "--vary: give from 1 to " + MOST_SETTINGS + " settings, not " + vary.size() + ".");
    }
    this.job = job;
    this.warnings = warnings;
    this.cases = cases(forEach);
    List<Setting> coarse = vary.stream().map(Setting::parse).toList();
    checkDistinct(Stream.concat(coarse.stream().map(Setting::given), cases.get(0).stream()));
    this.present = coarse.stream().map(setting -> PresentValues.of(job, setting)).toList();
    List<JobChange> valid = firstValid(coarse);
    this.settings =
        IntStream.range(0, coarse.size()).mapToObj(i -> refined(coarse.get(i), i, valid)).toList();
    this.home = indexes().map(i -> present.get(i).flatMap(settings.get(i)::placeOf)).toList();
    this.first =
        indexes().map(i -> settings.get(i).placeOf(valid.get(i).value()).orElseThrow()).toList();
  }

  /** Returns the experiments, one for each case, of a point that is known to run. */
  public List<Experiment> firstExperiments() {
    return experiments(first, job.seed());
  }

  public List<List<JobChange>> cases() {
    return cases;
  }

  public List<JobChange> changes(List<Integer> point) {
    return indexes().map(i -> settings.get(i).at(point.get(i))).toList();
  }

  /** Returns the job at a point, without the values of any case. */
  public Job jobAt(List<Integer> point) {
    return JobChange.applied(job, changes(point));
  }

  String seed() {
    return job.seed();
  }

  List<Setting> settings() {
    return settings;
  }

  Optional<String> present(int setting) {
    return present.get(setting);
  }

  /** Returns the place that is nearest to a setting's present value, if it has one. */
  Optional<Integer> home(int setting) {
    return home.get(setting);
  }

  /** Returns a point that the pack accepts, which is the present one if that is possible. */
  List<Integer> first() {
    return first;
  }

  double size() {
    return settings.stream().mapToDouble(Setting::size).reduce(1, (a, b) -> a * b);
  }

  /** Returns how far a point is from the present values, as a sum of shares of the ranges. */
  double distance(List<Integer> point) {
    double sum = 0;
    for (int i = 0; i < settings.size(); i++) {
      double gap = settings.get(i).gap(point.get(i), home.get(i).orElse(point.get(i)));
      sum += gap > 0 ? gap + COST_OF_A_CHANGE : 0;
    }
    return sum;
  }

  List<Integer> random(Draws draws) {
    return settings.stream().map(setting -> draws.below(setting.size())).toList();
  }

  static List<Integer> with(List<Integer> point, int setting, int place) {
    List<Integer> changed = new ArrayList<>(point);
    changed.set(setting, place);
    return changed;
  }

  /**
   * Prepares each case at a point, or throws a {@link BadInputException} if the point is refused.
   */
  List<Experiment> experiments(List<Integer> point, String seed) {
    return prepare(changes(point), seed, warnings);
  }

  private List<Experiment> prepare(
      List<JobChange> changes, String seed, Consumer<String> listener) {
    Job seeded = new Job.Builder().from(job).seed(seed).build();
    try {
      return cases.stream()
          .map(
              each ->
                  JobChange.prepare(
                      seeded,
                      ImmutableList.<JobChange>builder().addAll(changes).addAll(each).build(),
                      listener))
          .toList();
    } catch (InvalidValueException e) {
      throw new BadInputException(Strings.nullToEmpty(e.getMessage()), e);
    }
  }

  private Optional<BadInputException> refusal(List<JobChange> changes) {
    try {
      prepare(changes, job.seed(), warning -> {});
      return Optional.empty();
    } catch (BadInputException e) {
      return Optional.of(e);
    }
  }

  private List<JobChange> firstValid(List<Setting> coarse) {
    List<JobChange> asItIs =
        IntStream.range(0, coarse.size())
            .mapToObj(
                i ->
                    coarse
                        .get(i)
                        .at(
                            present
                                .get(i)
                                .flatMap(coarse.get(i)::placeOf)
                                .orElse(coarse.get(i).size() / 2)))
            .toList();
    Optional<BadInputException> fault = refusal(asItIs);
    if (fault.isEmpty()) {
      return asItIs;
    }
    Draws draws = Rng.parse(job.seed()).draws();
    return Stream.generate(
            () -> coarse.stream().map(setting -> setting.at(draws.below(setting.size()))).toList())
        .limit(TRIES_FOR_A_FIRST_POINT)
        .distinct()
        .filter(changes -> refusal(changes).isEmpty())
        .findFirst()
        .orElseThrow(fault::get);
  }

  /**
   * The ends do not say whether {@code 0..1} means whole numbers, so the scenario is offered a
   * fraction.
   */
  private Setting refined(Setting setting, int index, List<JobChange> valid) {
    return setting
        .finer()
        .filter(
            finer -> {
              int place = finer.placeOf(valid.get(index).value()).orElseThrow();
              return IntStream.of(place + 1, place - 1)
                  .filter(next -> next >= 0 && next < finer.size())
                  .anyMatch(
                      next -> {
                        List<JobChange> changes = new ArrayList<>(valid);
                        changes.set(index, finer.at(next));
                        return refusal(changes).isEmpty();
                      });
            })
        .orElse(setting);
  }

  private Stream<Integer> indexes() {
    return IntStream.range(0, settings.size()).boxed();
  }

  private static List<List<JobChange>> cases(List<String> forEach) {
    List<SweepAxis> axes =
        forEach.stream()
            .map(text -> SweepAxis.of(JobChange.parse("--for", text, "bot=greedy,search")))
            .toList();
    if (axes.stream().mapToDouble(SweepAxis::size).reduce(1, (a, b) -> a * b) > MOST_CASES) {
      throw new BadInputException(
          "--for: that makes more than " + MOST_CASES + " cases. List fewer values.");
    }
    return Lists.cartesianProduct(axes.stream().map(SweepAxis::settings).toList());
  }

  private static void checkDistinct(Stream<JobChange> given) {
    Set<String> keys = new HashSet<>();
    given.forEach(
        change -> {
          if (!keys.add(Names.folded(change.key()))) {
            throw new BadInputException(
                change.option() + " " + change.key() + ": that setting is given twice. Keep one.");
          }
        });
  }
}
