package dev.azar.sim.internal.study;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.Options;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.SearchingBot;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Scenarios;
import dev.azar.sim.internal.run.BotOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Chooses the bots of a skill study, and prepares the scenario for each. */
public final class SkillLadder {
  /** One level of skill. The label is the bot's name, and any mistakes that the ladder adds. */
  public record Rung(String label, String bot, Experiment experiment) {}

  private static final String RANDOM = "random";
  private static final int MOST_RUNGS = 50;

  /** Each budget is this many times the one before. */
  private static final int STEP = 4;

  /** Where no bot searches, the usual bot is weakened by these percentages of mistakes. */
  private static final ImmutableList<Integer> MISTAKES = ImmutableList.of(40, 10);

  private final Job job;
  private final Consumer<String> warnings;
  private final ImmutableList<Options.Spec> options;
  private final Experiment usual;
  private final List<Rung> rungs = new ArrayList<>();

  private SkillLadder(Job job, Consumer<String> warnings) {
    this.job = job;
    this.warnings = warnings;
    this.options = Scenarios.optionsOf(job.scenario());
    this.usual = Experiment.prepare(job, warnings);
  }

  public static SkillLadder of(Job job, List<String> chosen, Consumer<String> warnings) {
    SkillLadder ladder = new SkillLadder(job, warnings);
    ladder.checkInput(chosen);
    if (chosen.isEmpty()) {
      ladder.addUsualRungs();
    } else {
      chosen.forEach(ladder::add);
    }
    return ladder;
  }

  public ImmutableList<Rung> rungs() {
    return ImmutableList.copyOf(rungs);
  }

  public boolean endsInTreeSearch() {
    return rungs.get(rungs.size() - 1).bot().startsWith(Mcts.NAME);
  }

  /** Returns the top two bots against each other: the stronger second, and then first. */
  public Optional<List<Experiment>> headToHead() {
    Rung top = rungs.get(rungs.size() - 1);
    String weaker = rungs.get(rungs.size() - 2).bot();
    boolean hasLead = top.experiment().metrics().stream().anyMatch(m -> m.name().equals("lead"));
    return seats() == 2 && hasLead && !weaker.equals(top.bot())
        ? Optional.of(
            List.of(
                prepare(job, List.of(weaker, top.bot())), prepare(job, List.of(top.bot(), weaker))))
        : Optional.empty();
  }

  private void checkInput(List<String> chosen) {
    if (seats() == 0) {
      throw new BadInputException(
          job.scenario()
              + " has no bot whose skill could be changed. A scenario of your own gets one from"
              + " Plan.bot.");
    }
    for (String option : List.of(BotOptions.BOT, BotOptions.BOTS)) {
      if (job.options().containsKey(nameOf(option))) {
        throw new BadInputException(
            "--"
                + nameOf(option)
                + ": skill chooses the bots. To choose them yourself, give --rungs.");
      }
    }
    if (chosen.size() == 1 || chosen.size() > MOST_RUNGS) {
      throw new BadInputException(
          "--rungs: name 2 to " + MOST_RUNGS + " bots, weakest first, such as random,mcts:100.");
    }
  }

  private void addUsualRungs() {
    add(RANDOM);
    // The bot that the scenario uses by default is taken to be the best that does not search.
    String standard = usual.lineup().bots().get(0);
    usual
        .bots()
        .forEach(
            (name, bot) -> {
              if (!(bot instanceof SearchingBot || name.equals(RANDOM) || name.equals(standard))) {
                addIfItPlays(name);
              }
            });
    Optional<Map.Entry<String, Bot<?, ?>>> searcher =
        usual.bots().entrySet().stream()
            .filter(bot -> bot.getValue() instanceof SearchingBot && plays(bot.getKey()))
            .findFirst();
    if (searcher.isEmpty()) {
      warnings.accept(
          "No bot of this game searches, so the top rung may be far from good play. Write"
              + " Game.imagine, and mcts will play it.");
      MISTAKES.forEach(percent -> addWithMistakes(standard, percent));
      add(standard);
      return;
    }
    if (!standard.equals(RANDOM) && !(usual.bots().get(standard) instanceof SearchingBot)) {
      add(standard);
    }
    String name = searcher.get().getKey();
    budgetsOf((SearchingBot<?, ?>) searcher.get().getValue()).forEach(n -> add(name + ":" + n));
  }

  /** A tree search is slow at its usual budget, so there the ladder ends; others go one past. */
  private static LongStream budgetsOf(SearchingBot<?, ?> bot) {
    long lowest = Math.max(1, bot.budget() / (bot instanceof Mcts ? STEP * STEP : STEP));
    long middle = bot instanceof Mcts ? bot.budget() / STEP : bot.budget();
    long second = Math.max(middle, lowest + 1);
    return LongStream.of(lowest, second, second * STEP)
        .map(budget -> Math.min(budget, bot.largestBudget()))
        .distinct();
  }

  private void add(String bot) {
    rungs.add(new Rung(bot, bot, prepare(job, Collections.nCopies(seats(), bot))));
  }

  private void addIfItPlays(String bot) {
    if (plays(bot)) {
      add(bot);
    }
  }

  private void addWithMistakes(String bot, int percent) {
    Job erring = with(job, BotOptions.MISTAKES, Integer.toString(percent));
    rungs.add(
        new Rung(
            bot + ", " + percent + "% mistakes",
            bot,
            prepare(erring, Collections.nCopies(seats(), bot))));
  }

  private boolean plays(String bot) {
    try {
      prepare(job, Collections.nCopies(seats(), bot));
      return true;
    } catch (BadInputException refused) {
      return false;
    }
  }

  private Experiment prepare(Job base, List<String> bots) {
    try {
      return Experiment.prepare(with(base, BotOptions.BOTS, String.join(",", bots)), warnings);
    } catch (BadInputException e) {
      throw new BadInputException(String.valueOf(e.getMessage()).replace("--bots", "--rungs"), e);
    }
  }

  private Job with(Job base, String option, String value) {
    return new Job.Builder()
        .from(base)
        .options(
            ImmutableMap.<String, String>builder()
                .putAll(base.options())
                .put(nameOf(option), value)
                .buildKeepingLast())
        .build();
  }

  private String nameOf(String option) {
    return BotOptions.nameAmong(options, option);
  }

  private int seats() {
    return usual.lineup().bots().size();
  }
}
