package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Step;
import dev.azar.script.Beat;
import dev.azar.script.Memory;
import dev.azar.script.Position;
import dev.azar.script.Script;
import java.util.List;
import org.pcollections.TreePMap;

/** Moves a story along its script, and turns the script's beats into the story's events. */
record ScriptSteps(Campaign campaign) {

  Progress begin(Identity duelist, CardCollection cards) {
    Progress blank = new Progress(duelist, Script.END, Memory.EMPTY, cards, TreePMap.empty());
    return follow(
        blank, campaign.interpreter().start(Memory.EMPTY, true).orThrow(), ImmutableList.builder());
  }

  /** Takes a choice, or the way that a duel's result leads, after the events that caused it. */
  Step<Story, StoryEvent> take(Story story, String choice, List<StoryEvent> before) {
    Step<Position<Boolean>, Beat> step =
        campaign.interpreter().choose(story.progress().position(), choice);
    if (step instanceof Step.Refused<Position<Boolean>, Beat> refused) {
      return refused.passedOn();
    }
    return Step.accepted(
        events -> story.with(follow(story.progress(), step.orThrow(), events.addAll(before))));
  }

  private Progress follow(
      Progress from,
      Step.Accepted<Position<Boolean>, Beat> step,
      ImmutableList.Builder<StoryEvent> events) {
    Progress progress = from.at(step.state());
    long scenesLeft = step.events().stream().filter(Beat.Entered.class::isInstance).count();
    for (Beat beat : step.events()) {
      if (beat instanceof Beat.Entered entered) {
        String scene = entered.scene().id();
        scenesLeft--;
        events.add(
            scenesLeft == 0 && !step.state().hasEnded()
                ? new StoryEvent.Arrived(scene)
                : new StoryEvent.Passed(scene, campaign.lines(scene)));
      } else if (beat instanceof Beat.Applied applied && !applied.effect().changesFlag()) {
        progress = unlock(progress, Campaign.unlockedBy(applied.effect()), events);
      }
    }
    return progress;
  }

  private static Progress unlock(
      Progress progress, int rival, ImmutableList.Builder<StoryEvent> events) {
    if (progress.against(rival).unlocked()) {
      return progress;
    }
    events.add(new StoryEvent.Unlocked(rival));
    return progress.with(rival, progress.against(rival).opened());
  }
}
