package dev.azar.sim.story;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Step;
import dev.azar.sim.Group;
import dev.azar.sim.Metric;
import dev.azar.sim.Recorder;
import dev.azar.story.Setback;
import dev.azar.story.Story;
import dev.azar.story.StoryEvent;
import java.util.List;

/** Records one campaign's duels. A Free Duel is charged to the rival that made the bot farm. */
final class CampaignRecorder {
  record Metrics(
      Metric duels,
      Metric losses,
      Metric farmed,
      Metric bought,
      ImmutableMap<Integer, Group> rivals) {}

  private final Metrics metrics;
  private final Recorder out;

  CampaignRecorder(Metrics metrics, Recorder out) {
    this.metrics = metrics;
    this.out = out;
    List.of(metrics.duels(), metrics.losses(), metrics.farmed(), metrics.bought())
        .forEach(metric -> out.record(metric, 0));
  }

  void note(Step.Accepted<Story, StoryEvent> step) {
    for (StoryEvent event : step.events()) {
      if (event instanceof StoryEvent.DuelBegan began) {
        int met = began.encounter().rival();
        int rival = began.free() ? step.state().setback().map(Setback::rival).orElse(met) : met;
        charge(rival, metrics.duels(), 1);
        charge(rival, metrics.losses(), 0);
        charge(rival, metrics.farmed(), began.free() ? 1 : 0);
      } else if (event instanceof StoryEvent.DuelLost lost && !lost.free()) {
        charge(lost.rival(), metrics.losses(), 1);
      } else if (event instanceof StoryEvent.Bought) {
        out.record(metrics.bought(), 1);
      }
    }
  }

  private void charge(int rival, Metric metric, int count) {
    out.record(metric, count);
    out.record(metric.in(requireNonNull(metrics.rivals().get(rival))), count);
  }
}
