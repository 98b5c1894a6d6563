package dev.azar.sim.internal.optimize;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.study.OptimizationResult;
import dev.azar.sim.study.OptimizationResult.Answer;
import dev.azar.sim.study.OptimizationResult.Verdict;
import dev.azar.sim.study.TrialRunner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One run of {@code optimize}. It finds an answer, brings it nearer to the present values, and
 * explains it.
 */
public final class SettingSearch {
  /** Names the course that a search takes, so that the checkpoint of another course is refused. */
  public static final String VERSION = "1";

  private static final int FINALISTS = 6;
  private static final int MOST_POINTS = 5_000;

  private final SettingSpace space;
  private final List<Goal> goals;
  private final TrialRunner runner;
  private final long budget;
  private final Sampler sampler;
  private final Proposer proposer;
  private final int cases;

  /** The most trials of each case for a point that the search tries. */
  private final long perPoint;

  /** The most trials of each case for a confirming run. */
  private final long perConfirmation;

  /** The trials that are kept back to find which settings matter. */
  private final long forEffects;

  public SettingSearch(SettingSpace space, List<Goal> goals, TrialRunner runner, long budget) {
    this.space = space;
    this.goals = goals;
    this.runner = runner;
    this.budget = budget;
    this.sampler = new Sampler(space, goals, runner, budget);
    this.proposer = new Proposer(space, goals, sampler);
    this.cases = space.cases().size();
    this.perPoint = Math.max(1, budget / cases / (long) Math.min(30, 6 + space.size()));
    this.perConfirmation = budget / cases / 5;
    this.forEffects = budget / 12;
  }

  public OptimizationResult run() {
    Optional<Sample.Full> confirmed = findAnswer().map(this::bringNearer).or(this::confirmNearest);
    Optional<Answer> answer = confirmed.map(this::describe);
    return new OptimizationResult(
        runner.isStopped()
            ? Verdict.INTERRUPTED
            : confirmed.filter(this::isMet).isPresent() ? Verdict.MET : Verdict.NEAREST,
        answer,
        confirmed.map(Sample.Full::sample).or(() -> sampler.ranked().stream().findFirst()).stream()
            .flatMap(best -> space.changes(best.point()).stream())
            .collect(toImmutableMap(JobChange::key, JobChange::value)),
        sampler.spent(),
        sampler.ranked().size(),
        ImmutableList.copyOf(sampler.refusals()));
  }

  private Optional<Sample.Full> findAnswer() {
    long keptBack = forEffects + budget / 6;
    Optional<List<Integer>> point = Optional.of(space.first());
    for (int tried = 0;
        point.isPresent() && sampler.left() > keptBack && tried < MOST_POINTS;
        tried++) {
      Optional<Sample.Full> answer =
          race("searching", point.get(), false)
              .filter(this::isPromising)
              .flatMap(sample -> confirm(sample, perConfirmation))
              .filter(this::isMet);
      if (answer.isPresent()) {
        return answer;
      }
      point = proposer.next();
    }
    return Optional.empty();
  }

  /**
   * Puts settings back where that does no harm, then trades them against each other, and then moves
   * each part of the way.
   */
  private Sample.Full bringNearer(Sample.Full answer) {
    long keptBack = Math.max(forEffects + budget / 8, sampler.left() - budget / 8);
    List<Sample> chain = new ArrayList<>(List.of(answer.sample()));
    for (int setting = 0; setting < space.settings().size(); setting++) {
      List<Integer> point = last(chain).point();
      List<Integer> reset =
          SettingSpace.with(point, setting, space.home(setting).orElse(point.get(setting)));
      if (!reset.equals(point) && sampler.left() > keptBack) {
        race("nearing", reset, false)
            .filter(sample -> sample.all(goals, StopRule::passesPlainly))
            .ifPresent(chain::add);
      }
    }
    Sample afterResets = last(chain);
    long halfway = (sampler.left() + keptBack) / 2;
    for (int tries = 0; tries < 4 * space.settings().size() && sampler.left() > halfway; tries++) {
      proposer.nearerThan(last(chain).point()).flatMap(this::clearlyPassing).ifPresent(chain::add);
    }
    for (int setting = 0; setting < space.settings().size(); setting++) {
      bisect(setting, chain, keptBack);
    }
    for (Sample nearer :
        List.of(last(chain), chain.get(chain.size() / 2), afterResets).stream()
            .distinct()
            .sorted(Comparator.comparingDouble(sample -> space.distance(sample.point())))
            .toList()) {
      Optional<Sample.Full> confirmed =
          nearer.equals(answer.sample())
              ? Optional.of(answer)
              : confirm(nearer, Math.min(perConfirmation, 3 * perPoint)).filter(this::isMet);
      if (confirmed.isPresent()) {
        return confirmed.get();
      }
    }
    return answer;
  }

  private void bisect(int index, List<Sample> chain, long keptBack) {
    Setting setting = space.settings().get(index);
    int good = last(chain).point().get(index);
    int bad = space.home(index).orElse(good);
    while (setting.ordered()
        && Math.abs(good - bad) > Math.max(1, setting.size() / 200)
        && sampler.left() > keptBack) {
      int middle = (good + bad) / 2;
      Optional<Sample> passing =
          clearlyPassing(SettingSpace.with(last(chain).point(), index, middle));
      passing.ifPresent(chain::add);
      good = passing.isPresent() ? middle : good;
      bad = passing.isPresent() ? bad : middle;
    }
  }

  /**
   * The least loss of a short run is partly luck, so the best few are measured again before one is
   * chosen.
   */
  private Optional<Sample.Full> confirmNearest() {
    long each =
        Math.max(1, Math.min(perPoint, (sampler.left() - forEffects) / 3 / FINALISTS / cases));
    List<Sample> finalists = new ArrayList<>();
    for (Sample sample : sampler.ranked().stream().limit(FINALISTS).toList()) {
      finalists.add(
          sample.trials() >= each
              ? sample
              : sampler.measure("choosing", sample.point(), each, StopRule.NEVER).orElse(sample));
    }
    long limit =
        Math.min(
            perConfirmation, Math.max(sampler.left() - forEffects, sampler.left() / 2) / cases);
    return finalists.stream()
        .min(Comparator.comparingDouble(Sample::loss))
        .flatMap(
            best -> sampler.confirm(best.point(), limit, StopRule.confirming(perPoint, limit)));
  }

  private Optional<Sample> race(String task, List<Integer> point, boolean strict) {
    double bestLoss =
        sampler.samples().stream().mapToDouble(Sample::loss).min().orElse(Double.POSITIVE_INFINITY);
    // As the search closes in, it has to tell smaller differences apart.
    long rough = sampler.spent() / cases / 100;
    return sampler.measure(
        task,
        point,
        perPoint,
        StopRule.racing(bestLoss, rough, strict ? perPoint : perConfirmation, strict));
  }

  private Optional<Sample> clearlyPassing(List<Integer> point) {
    return race("nearing", point, true)
        .filter(sample -> sample.all(goals, StopRule::passesClearly));
  }

  /** Returns whether a confirming run is likely to pass, at less cost than searching on has had. */
  private boolean isPromising(Sample sample) {
    long affordable =
        Math.min(perConfirmation, Math.max(2 * perPoint, sampler.spent() / cases / 3));
    double shrink = Math.sqrt((double) sample.trials() / affordable);
    return sample.all(
        goals,
        (goal, found) ->
            StopRule.passesPlainly(goal, found)
                || found
                    .filter(
                        each ->
                            !goal.isHiddenByCap(each)
                                && goal.slack(each.value()) > 2.5 * each.margin() * shrink)
                    .isPresent());
  }

  private Optional<Sample.Full> confirm(Sample sample, long most) {
    // Enough is left for the last confirmation, in case this one fails.
    long limit = Math.min(most, (sampler.left() - forEffects - budget / 25) / cases);
    return sampler.confirm(
        sample.point(), limit, StopRule.confirming(Math.max(sample.trials(), perPoint / 4), limit));
  }

  private boolean isMet(Sample.Full confirmed) {
    return confirmed.sample().all(goals, StopRule::passesClearly);
  }

  private Answer describe(Sample.Full confirmed) {
    Sample sample = confirmed.sample();
    ImmutableList<OptimizationResult.Case> runs =
        IntStream.range(0, cases)
            .mapToObj(
                i ->
                    new OptimizationResult.Case(
                        space.cases().get(i).stream()
                            .collect(toImmutableMap(JobChange::key, JobChange::value)),
                        confirmed.experiments().get(i),
                        confirmed.results().get(i)))
            .collect(toImmutableList());
    ImmutableList<OptimizationResult.Outcome> outcomes =
        IntStream.range(0, goals.size())
            .mapToObj(
                i -> {
                  Goal goal = goals.get(i);
                  return new OptimizationResult.Outcome(
                      goal.metric(),
                      goal.band(),
                      runs.get(goal.inCase()).at(),
                      sample.found().get(i),
                      goal.judge(sample.found().get(i)));
                })
            .collect(toImmutableList());
    ImmutableList<OptimizationResult.Effect> effects =
        new Effects(space, goals, sampler, sample, outcomes).measure(forEffects);
    return new Answer(
        space.jobAt(sample.point()),
        runs,
        outcomes,
        new Conflicts(goals, sampler.samples(), outcomes).find(),
        effects);
  }

  private static Sample last(List<Sample> chain) {
    return chain.get(chain.size() - 1);
  }
}
