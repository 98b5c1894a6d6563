package dev.azar.quest;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Island;
import java.util.List;
import java.util.function.Function;

/** What a pack's names stand for, and what follows from where a quest is set. */
final class QuestIndex {
  final QuestPack pack;
  final FishingPack fishing;
  final ImmutableMap<String, Quest> quests;
  final ImmutableMap<String, Person> people;
  final ImmutableMap<String, Island> islands;
  final ImmutableSet<String> items;

  QuestIndex(QuestPack pack, FishingPack fishing) {
    this.pack = pack;
    this.fishing = fishing;
    this.quests = index(pack.quests(), Quest::id);
    this.people = index(pack.people(), Person::id);
    this.islands = index(fishing.islands(), Island::id);
    this.items =
        ImmutableSet.<String>builder()
            .addAll(pack.items())
            .addAll(Lists.transform(fishing.islands(), Island::treasure))
            .build();
  }

  Quest quest(String id) {
    return requireNonNull(quests.get(id), id);
  }

  String home(String person) {
    return requireNonNull(people.get(person), person).island();
  }

  /** The island where an objective is met. */
  String place(Quest quest, Objective objective) {
    if (objective instanceof Objective.Land land) {
      return land.island().orElse(quest.island());
    }
    if (objective instanceof Objective.Visit visit) {
      return visit.island();
    }
    return home(
        objective instanceof Objective.Talk talk
            ? talk.person()
            : ((Objective.Deliver) objective).person());
  }

  /** The counter that an objective reads. Saves hold these names, so they are format. */
  String counter(Quest quest, Objective objective) {
    if (objective instanceof Objective.Land land) {
      return "catch:" + place(quest, land) + ":" + land.what() + ":" + land.overGrams();
    }
    if (objective instanceof Objective.Deliver deliver) {
      // One catch can serve two quests, but one item cannot.
      return "deliver:" + quest.id() + ":" + deliver.item() + ":" + deliver.person();
    }
    return objective instanceof Objective.Talk talk
        ? talks(talk.person())
        : visits(place(quest, objective));
  }

  static String talks(String person) {
    return "talk:" + person;
  }

  static String visits(String island) {
    return "visit:" + island;
  }

  boolean mustBeFished(Quest quest, Objective.Deliver deliver) {
    Island island = islands.get(quest.island());
    return island != null && island.treasure().equals(deliver.item());
  }

  Slot slot(Quest quest) {
    Slot slot = Slot.ERRAND;
    for (Objective objective : quest.objectives()) {
      if (objective instanceof Objective.Land land
          && (land.overGrams() > 0 || !land.what().equals(Objective.Land.ANY))) {
        return Slot.HUNT;
      }
      if (objective instanceof Objective.Land
          || (objective instanceof Objective.Deliver deliver && mustBeFished(quest, deliver))) {
        slot = Slot.HAUL;
      }
    }
    return slot;
  }

  /** Every island that a player must reach for a quest. */
  ImmutableSet<String> reach(Quest quest) {
    return ImmutableSet.<String>builder()
        .add(quest.island(), home(quest.giver()))
        .addAll(Lists.transform(quest.objectives(), objective -> place(quest, objective)))
        .build();
  }

  ImmutableList<String> crossing(String island) {
    return requireNonNull(pack.crossings().getOrDefault(island, ImmutableList.of()));
  }

  /** A quest's prerequisites, and the quests that open its islands. */
  ImmutableSet<String> needs(Quest quest) {
    ImmutableSet.Builder<String> needs =
        ImmutableSet.<String>builder().addAll(quest.prerequisites());
    reach(quest).forEach(island -> needs.addAll(crossing(island)));
    return needs.build();
  }

  private static <T> ImmutableMap<String, T> index(List<T> rows, Function<T, String> id) {
    return rows.stream().collect(toImmutableMap(id, row -> row, (first, second) -> first));
  }
}
