package dev.azar.sim.purgatory;

import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Default;
import dev.azar.kernel.Seat;
import dev.azar.purgatory.Campaign;
import dev.azar.purgatory.CampaignEvent;
import dev.azar.purgatory.CampaignGame;
import dev.azar.purgatory.CampaignSetup;
import dev.azar.purgatory.Phase;
import dev.azar.purgatory.PurgatoryPack;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.List;

/** {@code purgatory-campaign}: each trial is a campaign, until it is won or the steps run out. */
public final class CampaignScenario implements Scenario<PurgatoryPack, CampaignScenario.Choices> {
  /** A campaign restarts for as long as it takes, so a trial needs a cap: some fifty games. */
  private static final int MAX_STEPS = 5_000;

  /** The options. */
  public record Choices(
      @Help(
              value = "Who fights the duels: random, greedy or search. Or mcts, which plays all.",
              label = "NAME[:N]")
          @Default("greedy")
          String bot) {}

  /** The registration. */
  public CampaignScenario() {}

  @Override
  public String name() {
    return "purgatory-campaign";
  }

  @Override
  public String summary() {
    return "A whole campaign: chess, dice, duels and restarts.";
  }

  @Override
  public PackType<PurgatoryPack> packType() {
    return new PurgatoryPackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 100;
  }

  @Override
  public Trial prepare(PurgatoryPack pack, Choices options, Plan plan) {
    CampaignGame game = new CampaignGame(pack);
    // Black keeps the chapter's strength, whoever plays White.
    var bots =
        List.of(plan.bot(Seat.FIRST, "bot", options.bot(), game), Bots.named(game, "greedy"));

    Metric win = plan.rate("win", "The campaign is won within " + MAX_STEPS + " steps");
    Metric unfinished = plan.rate("unfinished", "Unfinished after " + MAX_STEPS + " steps");
    Metric games = plan.mean("games", "Games of chess");
    Metric restarts = plan.mean("restarts", "Restarts after a lost duel");
    Metric rescues = plan.mean("rescues", "Pieces rescued before a restart");

    return (number, seed, out) -> {
      Campaign end =
          out.play(
              game,
              CampaignSetup.STANDARD,
              seed,
              bots,
              MAX_STEPS,
              (seat, action, step) -> {
                out.record(
                    restarts,
                    step.events().stream()
                        .filter(CampaignEvent.Restarted.class::isInstance)
                        .count());
                out.record(
                    rescues,
                    step.events().stream().filter(CampaignEvent.Rescued.class::isInstance).count());
              });
      out.record(win, end.phase() instanceof Phase.Won);
      out.record(unfinished, !(end.phase() instanceof Phase.Won));
      out.record(games, end.game());
      if (!(end.phase() instanceof Phase.Won)) {
        out.capped(games, restarts, rescues);
      }
    };
  }
}
