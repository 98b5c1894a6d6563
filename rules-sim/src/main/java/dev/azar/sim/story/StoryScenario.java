package dev.azar.sim.story;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.data.story.StoryPackType;
import dev.azar.duel.Rival;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Recorder;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.story.Story;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryPack;
import dev.azar.story.StoryRules;
import dev.azar.story.StorySetup;
import dev.azar.story.StoryView;
import java.util.ArrayList;
import java.util.List;

/** {@code story}: each trial is one whole campaign, and its duels are charged to rivals. */
public final class StoryScenario implements Scenario<StoryPack, StoryScenario.Choices> {
  private static final int MOST_DUELS = 100_000;

  /** A duel takes a few hundred steps at most; only a bot that is lost in a script takes more. */
  private static final int STEPS_WITHOUT_A_DUEL = 20_000;

  private static final Rng.Label BOT = Rng.label("story.bot");

  /** The options. */
  public record Choices(
      @Help(
              value =
                  "Who plays: story; expert, which plans; or another duel bot for the duels of story.",
              label = "NAME")
          @Default("story")
          String bot,
      @Help(value = "The most duels in a campaign, Free Duels included.", label = "N")
          @Default("1000")
          int cap) {
    /** Checks the cap. */
    public Choices {
      new Faults().range("cap", cap, 1, MOST_DUELS).throwIfAny();
    }
  }

  /** The registration. */
  public StoryScenario() {}

  @Override
  public String name() {
    return "story";
  }

  @Override
  public String summary() {
    return "A whole campaign: the duels and losses that each rival costs.";
  }

  @Override
  public PackType<StoryPack> packType() {
    return new StoryPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 40;
  }

  @Override
  public Trial prepare(StoryPack pack, Choices options, Plan plan) {
    StoryGame game = new StoryGame(pack);
    Bot<StoryView, StoryAction> bot =
        plan.bot(Seat.FIRST, "bot", options.bot(), game, new StorySetup.NewGame("Bot"));
    Metric finished =
        plan.rate("finished", "The story is finished within " + options.cap() + " duels");
    CampaignRecorder.Metrics metrics =
        new CampaignRecorder.Metrics(
            plan.mean("duels", "Duels, farming included"),
            plan.mean("losses", "Campaign duels lost"),
            plan.mean("farmed", "Free Duels played to get stronger"),
            plan.mean("bought", "Cards bought"),
            pack.duel().catalog().rivals().stream()
                .collect(toImmutableMap(Rival::id, rival -> plan.group(rival.label()))));
    return (number, seed, out) -> {
      Story end = play(game, bot, options.cap(), seed, new CampaignRecorder(metrics, out), out);
      boolean over = game.rules().turn(end) instanceof Turn.Over;
      out.record(finished, over);
      if (!over) {
        out.capped(metrics.duels(), metrics.losses(), metrics.farmed(), metrics.bought());
      }
    };
  }

  private static Story play(
      StoryGame game,
      Bot<StoryView, StoryAction> bot,
      int cap,
      Rng seed,
      CampaignRecorder ledger,
      Recorder out) {
    StorySetup setup = new StorySetup.NewGame("Bot");
    StoryRules rules = game.rules();
    Story story = game.start(setup, seed);
    Rng luck = seed.fork(BOT);
    List<Played> log = new ArrayList<>();
    long lastDuelStep = 0;
    for (long steps = 0;
        rules.turn(story).awaits(Seat.FIRST) && steps - lastDuelStep < STEPS_WITHOUT_A_DUEL;
        steps++) {
      StoryAction action =
          bot.choose(
              rules.view(story, Seat.FIRST), rules.legal(story, Seat.FIRST), luck.fork(steps));
      Step.Accepted<Story, StoryEvent> step = rules.step(story, Seat.FIRST, action).orThrow();
      if (step.state().duels() > cap) {
        break;
      }
      lastDuelStep = step.state().duels() > story.duels() ? steps : lastDuelStep;
      story = step.state();
      ledger.note(step);
      out.saw(game, Seat.FIRST, action, step.events());
      if (out.keeping()) {
        log.add(new Played(Seat.FIRST, game.write(action)));
      }
    }
    if (out.keeping()) {
      out.keep(game, setup, seed, log);
    }
    return story;
  }
}
