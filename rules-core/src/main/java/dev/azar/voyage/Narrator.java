package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Mutation;
import dev.azar.kernel.Names;
import dev.azar.quest.QuestEvent;
import java.util.Comparator;
import java.util.List;

/** Events as sentences. */
record Narrator(VoyageRules rules, VoyageText text) {
  String tell(VoyageEvent event) {
    if (event instanceof VoyageEvent.Story story) {
      return tell(story.event());
    }
    if (event instanceof VoyageEvent.Fished fished) {
      return (fished.catches().size() == 1 ? one(fished.catches().get(0)) : many(fished.catches()))
          + (fished.baitCoins() == 0 ? "" : " Bait cost " + fished.baitCoins() + ".");
    }
    if (event instanceof VoyageEvent.Sailed sailed) {
      return "You tie up at " + text.island(sailed.island()) + ".";
    }
    if (event instanceof VoyageEvent.Equipped equipped) {
      return (equipped.coins() == 0 ? "" : "You pay " + equipped.coins() + " coins. ")
          + "Your gear: "
          + text.gear(equipped.gear())
          + ".";
    }
    return "You: " + ((VoyageEvent.Barked) event).line();
  }

  String tell(DialogueEvent event) {
    if (event instanceof DialogueEvent.Said said) {
      return said.speaker().map(name -> name + ": ").orElse("") + said.text();
    }
    if (event instanceof DialogueEvent.Chose chose) {
      return chose.text().isEmpty() ? "" : "You: " + chose.text();
    }
    return event instanceof DialogueEvent.Progressed progressed
        ? "* " + tell(progressed.event())
        : "";
  }

  private String tell(QuestEvent event) {
    if (event instanceof QuestEvent.Taken taken) {
      return "New quest: " + text.title(taken.quest()) + ".";
    }
    if (event instanceof QuestEvent.Dropped dropped) {
      return "Dropped: " + text.title(dropped.quest()) + ".";
    }
    if (event instanceof QuestEvent.Delivered delivered) {
      return "You hand " + delivered.items() + " to " + text.person(delivered.person()) + ".";
    }
    if (event instanceof QuestEvent.Ready ready) {
      return text.title(ready.quest())
          + " is ready for "
          + rules.giverOf(ready.quest()).name()
          + ".";
    }
    if (event instanceof QuestEvent.Finished finished) {
      return "Finished: " + text.title(finished.quest()) + ".";
    }
    return "You receive " + ((QuestEvent.Received) event).gift() + ".";
  }

  String one(Catch caught) {
    if (caught instanceof Catch.Fish fish) {
      return "You land " + described(fish) + " for " + fish.coins() + " coins.";
    }
    return caught instanceof Catch.Treasure treasure
        ? "You haul up treasure: " + treasure.item() + "."
        : "You reel in junk.";
  }

  private String many(List<Catch> catches) {
    List<Catch.Fish> fish = ImmutableList.copyOf(Iterables.filter(catches, Catch.Fish.class));
    return (catches.size()
            + " casts bring "
            + fish.size()
            + " fish, worth "
            + fish.stream().mapToLong(Catch.Fish::coins).sum()
            + " coins.")
        + fish.stream()
            .max(Comparator.comparingLong(Catch.Fish::coins))
            .map(best -> " The best: " + described(best) + ".")
            .orElse("")
        + (Iterables.getLast(catches) instanceof Catch.Treasure treasure
            ? " " + one(treasure)
            : "");
  }

  private String described(Catch.Fish fish) {
    String weight =
        fish.grams() < 1000
            ? fish.grams() + " g"
            : fish.grams() / 1000 + "." + fish.grams() % 1000 / 100 + " kg";
    return (fish.mutation() == Mutation.NONE ? "" : Names.of(fish.mutation()) + " ")
        + rules.fishing().species(fish.species()).orElseThrow().name()
        + (" (" + Names.of(fish.rarity()) + ", " + weight + ")");
  }
}
