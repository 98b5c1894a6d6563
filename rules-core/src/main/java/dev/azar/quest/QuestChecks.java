package dev.azar.quest;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Species;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/** Finds unknown references, objectives that cannot be met, cycles and unreachable quests. */
final class QuestChecks {
  /** Each suggestion reads every name, which a wholly broken pack cannot afford. */
  private static final int MOST_SUGGESTIONS = 50;

  private static final int MOST_NAMED = 5;

  private final QuestIndex setting;
  private final Faults faults = new Faults();
  private final Map<String, Integer> rows = new LinkedHashMap<>();
  private int unknown;

  QuestChecks(QuestIndex setting) {
    this.setting = setting;
  }

  void run() {
    QuestPack pack = setting.pack;
    pack.slots().forEach((slot, room) -> faults.range("slots." + Names.of(slot), room, 1, 10_000));
    for (int i = 0; i < pack.people().size(); i++) {
      known(
          "people[" + i + "].island",
          "island",
          pack.people().get(i).island(),
          setting.islands.keySet());
    }
    checkItems();
    pack.crossings().forEach(this::checkCrossing);
    for (int i = 0; i < pack.quests().size(); i++) {
      Quest quest = pack.quests().get(i);
      faults.check(
          rows.putIfAbsent(quest.id(), i) == null,
          "quests[" + i + "].id",
          "\"%s\" is used twice. Change one.",
          quest.id());
      checkQuest(quest, "quests[" + i + "].");
    }
    checkOrder(
        quest ->
            ImmutableSet.copyOf(
                Iterables.filter(quest.prerequisites(), setting.quests::containsKey)));
    // Where a quest leads is known only once every name is.
    if (faults.isEmpty()) {
      checkOrder(setting::needs);
    }
    faults.throwIfAny();
  }

  static Optional<String> faultOf(Gift gift, QuestIndex setting) {
    if (gift.what().equals(Gift.COINS)
        || setting.items.contains(gift.what())
        || gift.bait(setting.fishing).isPresent()) {
      return Optional.empty();
    }
    List<String> things = new ArrayList<>(setting.items);
    things.add(Gift.COINS);
    setting.fishing.baits().forEach(bait -> things.add(bait.name()));
    return Optional.of(
        "\""
            + gift.what()
            + "\" is not coins, a bait or one of the items."
            + Names.didYouMean(gift.what(), things));
  }

  /** A gift names its thing alone, so an item with such a name would be paid as both. */
  private void checkItems() {
    List<String> items = setting.pack.items();
    for (int i = 0; i < items.size(); i++) {
      Gift one = new Gift(1, items.get(i));
      faults.check(
          !one.what().equals(Gift.COINS) && one.bait(setting.fishing).isEmpty(),
          "items[" + i + "]",
          "a gift of \"%s\" means coins or a bait. Rename the item.",
          one.what());
    }
  }

  private void checkCrossing(String island, List<String> quests) {
    String path = "crossings." + island;
    known(path, "island", island, setting.islands.keySet());
    quests.forEach(quest -> known(path, "quest", quest, setting.quests.keySet()));
    faults.check(
        !island.equals(setting.fishing.islands().get(0).id()),
        path,
        "players start at %s, so it cannot be closed.",
        island);
  }

  private void checkQuest(Quest quest, String path) {
    known(path + "giver", "person", quest.giver(), setting.people.keySet());
    boolean placed = known(path + "island", "island", quest.island(), setting.islands.keySet());
    quest
        .prerequisites()
        .forEach(id -> known(path + "prerequisites", "quest", id, setting.quests.keySet()));
    quest
        .rewards()
        .forEach(
            gift -> faultOf(gift, setting).ifPresent(fault -> faults.add(path + "rewards", fault)));
    for (int i = 0; i < quest.objectives().size() && placed; i++) {
      faults.check(
          quest.objectives().indexOf(quest.objectives().get(i)) == i,
          path + "objectives[" + i + "]",
          "\"%s\" is there twice, and doing it once would meet both. Keep one.",
          quest.objectives().get(i));
      checkObjective(quest, quest.objectives().get(i), path + "objectives[" + i + "]");
    }
  }

  private void checkObjective(Quest quest, Objective objective, String path) {
    if (objective instanceof Objective.Land land) {
      String island = setting.place(quest, land);
      if (known(path, "island", island, setting.islands.keySet())) {
        checkCatch(land, island, path);
      }
    } else if (objective instanceof Objective.Talk talk) {
      known(path, "person", talk.person(), setting.people.keySet());
    } else if (objective instanceof Objective.Visit visit) {
      known(path, "island", visit.island(), setting.islands.keySet());
      Person giver = setting.people.get(quest.giver());
      faults.check(
          giver == null || !giver.island().equals(visit.island()),
          path,
          "the quest is taken at %s, so there is no journey to make. Name another island.",
          visit.island());
    } else if (objective instanceof Objective.Deliver deliver) {
      known(path, "person", deliver.person(), setting.people.keySet());
      if (known(path, "item", deliver.item(), setting.items)) {
        faults.check(
            setting.mustBeFished(quest, deliver)
                ? setting.fishing.bites().treasure() > 0
                : setting.pack.items().contains(deliver.item()),
            path,
            "no %s can be fished up at %s, where the quest is set.",
            deliver.item(),
            quest.island());
      }
    }
  }

  private void checkCatch(Objective.Land land, String island, String path) {
    List<Species> all = setting.fishing.species();
    if (all.stream()
        .anyMatch(
            species ->
                species.islands().contains(island)
                    && land.wants(species)
                    && bites(species.rarity()))) {
      return;
    }
    boolean general = land.what().equals(Objective.Land.ANY) || land.rarity().isPresent();
    if (general || known(path, "species", land.what(), Lists.transform(all, Species::id))) {
      Objective.Land anySize = new Objective.Land(1, land.what(), 0, land.island());
      List<Species> wanted = all.stream().filter(anySize::wants).toList();
      OptionalInt heaviest =
          wanted.stream()
              .filter(species -> species.islands().contains(island))
              .mapToInt(Species::maxGrams)
              .max();
      String why =
          heaviest.isEmpty()
              ? "it bites only at " + String.join(", ", wanted.get(0).islands())
              : heaviest.getAsInt() <= land.overGrams()
                  ? "the heaviest there is " + heaviest.getAsInt() + " g"
                  : "its rarity has no odds";
      faults.add(path, "\"" + land + "\" cannot be met at " + island + ": " + why + ".");
    }
  }

  private boolean bites(Rarity rarity) {
    return setting.fishing.rarityLadder().stream().anyMatch(rung -> rung.ppm(rarity) > 0);
  }

  private void checkOrder(Function<Quest, Set<String>> needsOf) {
    Map<String, Set<String>> needs =
        Maps.toMap(setting.quests.keySet(), id -> needsOf.apply(setting.quest(id)));
    Set<String> stuck = Cycles.stuck(needs);
    List<List<String>> cycles = Cycles.among(stuck, needs);
    Set<String> behind = new LinkedHashSet<>(stuck);
    cycles.forEach(cycle -> cycle.forEach(behind::remove));
    for (List<String> cycle : cycles) {
      faults.add(
          "quests[" + rows.get(cycle.get(0)) + "].prerequisites",
          "these quests wait for each other in a cycle: " + told(cycle) + ". Remove one link.");
    }
    if (!behind.isEmpty()) {
      faults.add(
          "quests[" + rows.get(behind.iterator().next()) + "].prerequisites",
          "unreachable, behind a cycle: "
              + String.join(", ", Iterables.limit(behind, MOST_NAMED))
              + (behind.size() > MOST_NAMED
                  ? " and " + (behind.size() - MOST_NAMED) + " more."
                  : "."));
    }
  }

  private String told(List<String> cycle) {
    StringBuilder text = new StringBuilder(cycle.get(0));
    for (int i = 0; i < cycle.size(); i++) {
      Quest quest = setting.quest(cycle.get(i));
      String next = cycle.get((i + 1) % cycle.size());
      text.append(" -> ");
      if (!quest.prerequisites().contains(next)) {
        String island =
            Iterables.find(setting.reach(quest), id -> setting.crossing(id).contains(next));
        text.append("the crossing to ").append(island).append(" -> ");
      }
      text.append(next);
    }
    return text.toString();
  }

  @CanIgnoreReturnValue
  private boolean known(String path, String kind, String name, Collection<String> names) {
    if (names.contains(name)) {
      return true;
    }
    faults.add(
        path,
        "there is no "
            + kind
            + " \""
            + name
            + "\"."
            + (++unknown <= MOST_SUGGESTIONS ? Names.didYouMean(name, names) : ""));
    return false;
  }
}
