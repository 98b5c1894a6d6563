package dev.azar.sim.duel.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import dev.azar.duel.internal.Matchup;
import dev.azar.sim.Budget;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import dev.azar.sim.duel.DeckQuestion;
import dev.azar.sim.study.TrialRunner;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Plays a study's duels, each run on seeds that no other has, and counts them. */
public final class DeckRuns {
  private final Experiment base;
  private final TrialRunner runner;
  private long nextTrial;
  private long duels;

  /**
   * How each deck of a race did, by its place in the list. An interrupted race may know nothing.
   */
  record Race(Result result) {
    Optional<Estimate> hit(int deck) {
      return result.find(deck + "/hit");
    }

    /** The deck's result less the first deck's, on the same seeds. */
    Optional<Estimate> gain(int deck) {
      return result.find(deck + "/gain");
    }

    Optional<Estimate> loss(int deck) {
      return result.find(deck + "/loss");
    }
  }

  public DeckRuns(Experiment base, TrialRunner runner) {
    this.base = base;
    this.runner = runner;
  }

  /** The experiment that every run is a variation of. */
  public static Experiment prepare(DeckQuestion question, List<Matchup> rivals) {
    Job.Builder job = new Job.Builder();
    job.scenario(DeckScenario.NAME).pack(question.pack()).seed(question.seed());
    job.putOptions("rivals", DeckScenario.write(rivals)).putOptions("bot", question.bot());
    question.rank().ifPresent(rank -> job.putOptions("rank", rank));
    if (question.mistakes() != 0) {
      job.putOptions("mistakes", Integer.toString(question.mistakes()));
    }
    return Experiment.prepare(new DeckScenario(), job.build(), warning -> {});
  }

  /** The duels played so far. */
  public long duels() {
    return duels;
  }

  boolean isStopped() {
    return runner.isStopped();
  }

  Race race(String task, List<? extends List<Integer>> decks, long budget) {
    return new Race(run(task, "race", decks, List.of(), budget));
  }

  /**
   * Races the decks, and then the better half again until one is left, so that the close calls get
   * most of the duels. A tie goes to the earlier deck.
   */
  <D extends List<Integer>> D winner(String task, List<D> decks, long budget) {
    long end = duels + budget;
    List<D> left = decks;
    while (left.size() > 1 && !isStopped()) {
      int heats = Integer.SIZE - Integer.numberOfLeadingZeros(left.size() - 1);
      Race race = race(task, left, (end - duels) / heats);
      left =
          IntStream.range(0, left.size())
              .boxed()
              .sorted(
                  Comparator.comparingDouble(i -> race.loss(i).map(Estimate::value).orElse(0.0)))
              .limit((left.size() + 1) / 2)
              .map(left::get)
              .toList();
    }
    return left.get(0);
  }

  Result survey(String task, List<Integer> deck, List<Integer> spares, long budget) {
    return run(task, "survey", List.of(deck), spares, budget);
  }

  Result confirm(List<Integer> deck, long budget) {
    return run("confirming", "confirm", List.of(deck), List.of(), budget);
  }

  Result fusions(List<Integer> deck, long budget) {
    return run("fusions", "fusions", List.of(deck), List.of(), budget);
  }

  private Result run(
      String label,
      String task,
      List<? extends List<Integer>> decks,
      List<Integer> spares,
      long budget) {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("task", task);
    options.put("decks", decks.stream().map(Joiner.on(' ')::join).collect(joining("/")));
    if (!spares.isEmpty()) {
      options.put("spares", Joiner.on(' ').join(spares));
    }
    long trials = Math.max(1, budget / decks.size());
    Result result = runner.run(label, base.withOptions(options), Budget.of(trials).from(nextTrial));
    nextTrial += trials;
    duels += result.trials() * decks.size();
    return result;
  }
}
