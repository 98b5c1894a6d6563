package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.fishing.Catch;
import dev.azar.kernel.Words;
import dev.azar.quest.QuestEvent;
import java.util.Comparator;
import java.util.List;

/** What happens on a voyage, in the reader's language. */
final class VoyageEventWords {
  private final VoyageRules rules;
  private final Words words;
  private final VoyageNames names;

  VoyageEventWords(VoyageNames names) {
    this.rules = names.rules;
    this.words = names.words;
    this.names = names;
  }

  String tell(VoyageEvent event) {
    if (event instanceof VoyageEvent.Story story) {
      return tell(story.event());
    } else if (event instanceof VoyageEvent.Fished fished) {
      return (fished.catches().size() == 1 ? one(fished.catches().get(0)) : many(fished.catches()))
          + (fished.baitCoins() == 0
              ? ""
              : " " + words.say("fishing.bait-cost", "coins", fished.baitCoins()));
    } else if (event instanceof VoyageEvent.Sailed sailed) {
      return words.say("fishing.sailed", "island", names.island(sailed.island()));
    } else if (event instanceof VoyageEvent.Equipped equipped) {
      return (equipped.coins() == 0
              ? ""
              : words.say("fishing.paid", "coins", names.coins(equipped.coins())) + " ")
          + words.say("fishing.equipped", "gear", names.gear(equipped.gear()));
    }
    return youSay(((VoyageEvent.Barked) event).line());
  }

  String tell(DialogueEvent event) {
    if (event instanceof DialogueEvent.Said said) {
      if (said.speaker().filter("You"::equals).isPresent()) {
        return youSay(said.text());
      }
      String line = words.text(said.text());
      return said.speaker()
          .map(name -> words.say("dialogue.said", "speaker", words.text(name), "line", line))
          .orElse(line);
    } else if (event instanceof DialogueEvent.Chose chose) {
      return chose.text().isEmpty() ? "" : youSay(chose.text());
    }
    return event instanceof DialogueEvent.Progressed progressed
        ? "* " + tell(progressed.event())
        : "";
  }

  private String tell(QuestEvent event) {
    if (event instanceof QuestEvent.Taken taken) {
      return words.say("quest.taken", "title", names.title(taken.quest()));
    } else if (event instanceof QuestEvent.Dropped dropped) {
      return words.say("quest.dropped", "title", names.title(dropped.quest()));
    } else if (event instanceof QuestEvent.Delivered delivered) {
      return words.say(
          "quest.delivered",
          "items",
          names.gift(delivered.items()),
          "person",
          names.person(delivered.person()));
    } else if (event instanceof QuestEvent.Ready ready) {
      return words.say(
          "quest.ready",
          "title",
          names.title(ready.quest()),
          "person",
          names.person(rules.giverOf(ready.quest()).id()));
    } else if (event instanceof QuestEvent.Finished finished) {
      return words.say("quest.finished", "title", names.title(finished.quest()));
    }
    return words.say("quest.received", "gift", names.gift(((QuestEvent.Received) event).gift()));
  }

  String one(Catch caught) {
    if (caught instanceof Catch.Fish fish) {
      return words.say(
          "fishing.landed", "fish", names.fish(fish), "coins", names.coins(fish.coins()));
    }
    return caught instanceof Catch.Treasure treasure
        ? words.say("fishing.treasure", "item", names.item(treasure.item()))
        : words.say("fishing.junk");
  }

  private String many(List<Catch> catches) {
    List<Catch.Fish> fish = ImmutableList.copyOf(Iterables.filter(catches, Catch.Fish.class));
    return words.say(
            "fishing.many",
            "casts",
            catches.size(),
            "fish",
            fish.size(),
            "coins",
            names.coins(fish.stream().mapToLong(Catch.Fish::coins).sum()))
        + fish.stream()
            .max(Comparator.comparingLong(Catch.Fish::coins))
            .map(best -> " " + words.say("fishing.best", "fish", names.fish(best)))
            .orElse("")
        + (Iterables.getLast(catches) instanceof Catch.Treasure treasure
            ? " " + one(treasure)
            : "");
  }

  private String youSay(String line) {
    return words.say("dialogue.you-say", "line", words.text(line));
  }
}
