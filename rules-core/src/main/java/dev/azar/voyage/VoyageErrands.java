package dev.azar.voyage;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.kernel.Step;
import dev.azar.quest.Gift;
import dev.azar.quest.QuestLog;
import java.util.Optional;

/**
 * All of a live voyage but the fishing: people, quests, crossings and mail, by the story's rules.
 */
final class VoyageErrands {
  private final VoyageRules story;
  private final VoyageShop shop;
  private final VoyageCues cues;
  private final int sailMillis;
  private final ImmutableMap<String, VoicedLine> voicesByLine;

  VoyageErrands(LiveVoyagePack pack, VoyageRules story, VoyageShop shop, VoyageCues cues) {
    this.story = story;
    this.shop = shop;
    this.cues = cues;
    this.sailMillis = pack.sailMillis();
    this.voicesByLine = Maps.uniqueIndex(pack.voices(), VoicedLine::line);
  }

  /** An action that takes no time, exactly as the turn-based game has it. */
  Step<LiveVoyage, LiveVoyageEvent> act(
      LiveVoyageDraft draft, VoyageAction.Verb verb, String target) {
    Step<Voyage, VoyageEvent> step = story.act(draft.voyage, new VoyageAction(verb, target));
    if (step instanceof Step.Refused<Voyage, VoyageEvent> refused) {
      return refused.passedOn();
    }
    long before = draft.coins();
    cues.move(draft, step.orThrow().state(), draft.task);
    for (VoyageEvent event : step.orThrow().events()) {
      if (event instanceof VoyageEvent.Story told) {
        draft.tell(new LiveVoyageEvent.Narrated(told.event(), voiceOf(told.event())));
      } else if (event instanceof VoyageEvent.Equipped equipped) {
        draft.tell(new LiveVoyageEvent.Baited(equipped.gear().bait()));
      }
    }
    if (draft.coins() > before) {
      draft.tell(new LiveVoyageEvent.Earned(LiveVoyageEvent.Source.QUEST, draft.coins() - before));
    }
    return draft.accepted();
  }

  Step<LiveVoyage, LiveVoyageEvent> say(LiveVoyageDraft draft, LiveVoyageCommand.Say say) {
    return say.turn() == draft.voyage.standing().turn()
        ? act(draft, VoyageAction.Verb.SAY, say.choice())
        : LiveVoyageText.stale();
  }

  Step<LiveVoyage, LiveVoyageEvent> sail(LiveVoyageDraft draft, String island) {
    Optional<Step.Refused<Voyage, VoyageEvent>> refused = story.noCrossing(draft.voyage, island);
    if (refused.isPresent()) {
      return refused.get().passedOn();
    }
    if (shop.fare(island) > draft.coins()) {
      return LiveVoyageText.tooPoor(shop.fare(island), draft.coins());
    }
    long arrivalMillis = draft.nowMillis + sailMillis;
    cues.move(draft, draft.voyage, new VoyageTask.UnderSail(island, arrivalMillis));
    draft.tell(new LiveVoyageEvent.Departed(island, arrivalMillis));
    draft.spend(LiveVoyageEvent.Sink.FARE, shop.fare(island));
    return draft.accepted();
  }

  void arrive(LiveVoyageDraft draft, String island) {
    cues.move(draft, draft.voyage.at(island), VoyageTask.NONE);
    draft.tell(new LiveVoyageEvent.Arrived(draft.nowMillis, island));
    cues.remark(draft, "sail");
    draft.progress(story.questRules().visited(draft.voyage.log(), island));
  }

  Step<LiveVoyage, LiveVoyageEvent> open(LiveVoyageDraft draft, VoyageMail mail) {
    if (!isKnown(mail)) {
      return LiveVoyageText.badMail();
    }
    draft.tell(new LiveVoyageEvent.MailOpened(mail));
    if (mail instanceof VoyageMail.Present present) {
      receive(draft, present.gift());
    } else {
      draft.earn(LiveVoyageEvent.Source.PRIZE, ((VoyageMail.Winnings) mail).coins());
    }
    cues.remark(draft, "mail");
    return draft.accepted();
  }

  private boolean isKnown(VoyageMail mail) {
    return mail instanceof VoyageMail.Present present
        ? story.quests().faultOf(present.gift()).isEmpty()
        : ((VoyageMail.Winnings) mail).coins() > 0;
  }

  private void receive(LiveVoyageDraft draft, Gift gift) {
    if (gift.what().equals(Gift.COINS)) {
      draft.earn(LiveVoyageEvent.Source.GIFT, gift.count());
      return;
    }
    Voyage voyage = draft.voyage;
    QuestLog log = story.questRules().give(voyage.log(), gift).state();
    draft.voyage = voyage.with(story.paid(voyage.angler(), gift)).with(voyage.standing().with(log));
  }

  private Optional<String> voiceOf(DialogueEvent event) {
    return event instanceof DialogueEvent.Said said
        ? Optional.ofNullable(voicesByLine.get(said.text())).map(VoicedLine::id)
        : Optional.empty();
  }
}
