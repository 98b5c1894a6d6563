package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.kernel.Step;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.season.Counters;
import java.util.Optional;

/** A live voyage in the middle of a step, with the events so far. */
final class LiveVoyageDraft {
  /** The time of the timer or the command that is being applied. */
  long nowMillis;

  Voyage voyage;
  VoyageTask task;
  Counters counters;
  LiveVoyage.Logbook logbook;
  LiveVoyage.Screen screen;

  private final ImmutableList.Builder<LiveVoyageEvent> events = ImmutableList.builder();

  LiveVoyageDraft(LiveVoyage state) {
    this.nowMillis = state.nowMillis();
    this.voyage = state.voyage();
    this.task = state.task();
    this.counters = state.counters();
    this.logbook = state.logbook();
    this.screen = state.screen();
  }

  void tell(LiveVoyageEvent event) {
    events.add(event);
  }

  long coins() {
    return voyage.angler().coins();
  }

  void earn(LiveVoyageEvent.Source source, long coins) {
    if (coins > 0) {
      voyage = voyage.with(voyage.angler().plusCoins(coins));
      tell(new LiveVoyageEvent.Earned(source, coins));
    }
  }

  void spend(LiveVoyageEvent.Sink sink, long coins) {
    if (coins > 0) {
      voyage = voyage.with(voyage.angler().plusCoins(-coins));
      tell(new LiveVoyageEvent.Spent(sink, coins));
    }
  }

  /** Takes in a change to the quests that gives no coins or bait. */
  void progress(Step.Accepted<QuestLog, QuestEvent> step) {
    voyage = voyage.with(voyage.standing().with(step.state()));
    for (QuestEvent event : step.events()) {
      tell(new LiveVoyageEvent.Narrated(new DialogueEvent.Progressed(event), Optional.empty()));
    }
  }

  Step<LiveVoyage, LiveVoyageEvent> accepted() {
    return new Step.Accepted<>(
        new LiveVoyage(nowMillis, voyage, task, counters, logbook, screen), events.build());
  }
}
