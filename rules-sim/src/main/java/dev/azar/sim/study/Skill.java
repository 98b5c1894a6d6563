package dev.azar.sim.study;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.sim.Budget;
import dev.azar.sim.Contrast;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.Scenarios;
import dev.azar.sim.internal.study.SkillLadder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Asks a scenario's question at rising skill, on the same seeds, to see which answers depend on how
 * well the game is played.
 *
 * <pre>{@code
 * SkillResult found = Skill.of(job, List.of(), warnings).run(Skill.Runner.on(lab), Budget.of(2_000));
 * boolean trustworthy = found.trend("win") == SkillResult.Trend.SETTLED;
 * }</pre>
 */
public final class Skill {
  /** Makes the runs, some of which are paired. */
  public interface Runner extends TrialRunner {
    /** Runs the trials in a lab, and shows no progress. */
    static Runner on(Lab lab) {
      return new Runner() {
        @Override
        public Result run(String task, Experiment experiment, Budget budget) {
          return lab.run(experiment, budget, done -> {});
        }

        @Override
        public Contrast compare(String task, Experiment before, Experiment after, Budget budget) {
          return lab.compare(before, after, budget, done -> {});
        }

        @Override
        public boolean isStopped() {
          return lab.isStopped();
        }
      };
    }

    /** Runs two experiments on the same seeds, as {@link Lab#compare} does. */
    Contrast compare(String task, Experiment before, Experiment after, Budget budget);
  }

  /** A bot that searches is some fifty times slower than a scenario's usual one, or worse. */
  private static final int SLOWDOWN = 50;

  private static final int FEWEST_TRIALS = 60;
  private static final int MOST_TREE_SEARCH_TRIALS = 100;

  private final SkillLadder ladder;

  private Skill(SkillLadder ladder) {
    this.ladder = ladder;
  }

  /**
   * Prepares every rung. The job must not name a bot.
   *
   * @param rungs two or more bots, each {@code NAME[:N]}, weakest first. With none they are {@code
   *     random}, the game's bots that do not search, and three budgets of one that does
   */
  public static Skill of(Job job, List<String> rungs, Consumer<String> warnings) {
    return new Skill(SkillLadder.of(job, rungs, warnings));
  }

  /** Returns the experiment of each rung, weakest first. */
  public ImmutableList<Experiment> rungs() {
    return ladder.rungs().stream().map(SkillLadder.Rung::experiment).collect(toImmutableList());
  }

  /** Returns how many trials a rung gets by default. */
  public long defaultTrials() {
    long usual = Scenarios.named(rungs().get(0).job().scenario()).defaultTrials();
    long trials = Math.min(usual, Math.max(FEWEST_TRIALS, usual / SLOWDOWN));
    return ladder.endsInTreeSearch() ? Math.min(trials, MOST_TREE_SEARCH_TRIALS) : trials;
  }

  /** Returns all that decides what the trials give, for {@link Lab#checkpoint}. */
  public ImmutableMap<String, String> identity() {
    List<String> labels = ladder.rungs().stream().map(SkillLadder.Rung::label).toList();
    return ImmutableMap.<String, String>builder()
        .putAll(rungs().get(0).identity())
        .put("--rungs", String.join(",", labels))
        .buildKeepingLast();
  }

  /**
   * Runs each rung within the budget, the last two as a pair. In a game of two seats those two then
   * play each other from both sides. If it is interrupted, it returns what is known by then.
   */
  public SkillResult run(Runner runner, Budget budget) {
    List<SkillLadder.Rung> rungs = ladder.rungs();
    SkillLadder.Rung lower = rungs.get(rungs.size() - 2);
    SkillLadder.Rung top = rungs.get(rungs.size() - 1);
    List<SkillResult.Rung> done = new ArrayList<>();
    for (SkillLadder.Rung rung : rungs.subList(0, rungs.size() - 2)) {
      done.add(
          new SkillResult.Rung(rung.label(), runner.run(rung.label(), rung.experiment(), budget)));
      if (runner.isStopped()) {
        return new SkillResult(ImmutableList.copyOf(done), Optional.empty(), Optional.empty());
      }
    }
    Contrast lastStep =
        runner.compare(
            lower.label() + " and " + top.label(), lower.experiment(), top.experiment(), budget);
    done.add(new SkillResult.Rung(lower.label(), lastStep.before()));
    done.add(new SkillResult.Rung(top.label(), lastStep.after()));
    Optional<Contrast> headToHead =
        ladder
            .headToHead()
            .filter(sides -> !runner.isStopped())
            .map(sides -> runner.compare("head to head", sides.get(0), sides.get(1), budget));
    return new SkillResult(ImmutableList.copyOf(done), Optional.of(lastStep), headToHead);
  }
}
