package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.Victory;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The duels nested in a story: how each begins, and what its result does to the campaign. */
final class StoryDuels {
  private static final Rng.Label DUELS = Rng.label("story.duels");

  private final Campaign campaign;
  private final ScriptSteps travel;
  private final SoloDuel solo;

  StoryDuels(Campaign campaign, SoloDuel solo) {
    this.campaign = campaign;
    this.travel = new ScriptSteps(campaign);
    this.solo = solo;
  }

  Step<Story, StoryEvent> beginScripted(Story story) {
    String scene = story.progress().scene();
    return begin(
        story,
        new StoryEvent.DuelBegan(
            campaign.encounter(scene).orElseThrow(), false, mark(story).music()));
  }

  Step<Story, StoryEvent> beginFree(Story story, int rival) {
    if (campaign.freeDuelRivals(story.progress()).stream().noneMatch(open -> open.id() == rival)) {
      return Step.refused("story.locked-rival", "That rival is not open in Free Duel.");
    }
    return begin(story, new StoryEvent.DuelBegan(Encounter.free(rival), true, ""));
  }

  Step<Story, StoryEvent> act(Story story, StoryPhase.Duelling duelling, StoryAction action) {
    if (action instanceof StoryAction.Forfeit) {
      return settle(story, duelling.encounter().rival(), duelling.free(), Optional.empty());
    }
    if (!(action instanceof StoryAction.Play play)) {
      return Step.refused("story.in-duel", "Finish the duel first.");
    }
    Step<Duel, DuelEvent> step = solo.step(duelling.duel(), play.action());
    if (step instanceof Step.Refused<Duel, DuelEvent> refused) {
      return refused.passedOn();
    }
    return after(story, duelling.encounter(), duelling.free(), step.orThrow(), new ArrayList<>());
  }

  /** Ends a duel whose result was decided elsewhere: a win with its reward, or else a loss. */
  Step<Story, StoryEvent> settle(Story story, int rival, boolean free, Optional<Reward> reward) {
    return reward
        .map(paid -> win(story, rival, free, paid, new ArrayList<>()))
        .orElseGet(() -> lose(story, rival, free, new ArrayList<>()));
  }

  private Step<Story, StoryEvent> begin(Story story, StoryEvent.DuelBegan began) {
    Rng seed = story.rng().fork(DUELS).fork(story.duels());
    Duel dealt = solo.deal(began.encounter(), story.progress().cards().deck(), seed);
    return after(
        story.countingDuel(),
        began.encounter(),
        began.free(),
        new Step.Accepted<>(dealt, ImmutableList.of()),
        new ArrayList<>(List.of(began)));
  }

  private Step<Story, StoryEvent> after(
      Story story,
      Encounter encounter,
      boolean free,
      Step.Accepted<Duel, DuelEvent> step,
      List<StoryEvent> events) {
    step.events().forEach(event -> events.add(new StoryEvent.InDuel(event)));
    StoryPhase.Duelling duelling = new StoryPhase.Duelling(encounter, free, step.state());
    if (!solo.isOver(duelling.duel())) {
      return Step.accepted(story.in(duelling), events);
    }
    return solo.won(duelling.duel())
        .map(victory -> win(story, encounter.rival(), free, reward(victory), events))
        .orElseGet(() -> lose(story, encounter.rival(), free, events));
  }

  private static Reward reward(Victory victory) {
    return new Reward(
        victory.rank().name(), victory.rank().starchips(), victory.drop().orElseThrow());
  }

  private Step<Story, StoryEvent> win(
      Story story, int rival, boolean free, Reward reward, List<StoryEvent> events) {
    events.add(new StoryEvent.DuelWon(rival, free, reward));
    Progress progress = story.progress();
    Story paid =
        story
            .with(
                progress
                    .with(rival, progress.against(rival).after(true))
                    .with(progress.cards().plus(reward)))
            .in(new StoryPhase.Roaming());
    return free ? Step.accepted(paid, events) : travel.take(paid, DuelMark.WON, events);
  }

  private Step<Story, StoryEvent> lose(
      Story story, int rival, boolean free, List<StoryEvent> events) {
    events.add(new StoryEvent.DuelLost(rival, free));
    Progress progress = story.progress().with(rival, story.progress().against(rival).after(false));
    Story beaten = story.with(progress).in(new StoryPhase.Roaming());
    if (free) {
      return Step.accepted(beaten, events);
    }
    if (mark(story).lost().isPresent()) {
      return travel.take(beaten, DuelMark.LOST, events);
    }
    events.add(new StoryEvent.GameOver());
    int earlier =
        story.setback().filter(last -> last.rival() == rival).map(Setback::losses).orElse(0);
    Setback setback = new Setback(rival, earlier + 1, story.duels());
    return Step.accepted(
        new Story(
            progress,
            story.saved(),
            new StoryPhase.Beaten(),
            story.duels(),
            Optional.of(setback),
            story.rng()),
        events);
  }

  private DuelMark mark(Story story) {
    return campaign.scene(story.progress().scene()).duel().orElseThrow();
  }
}
