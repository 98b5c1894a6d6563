package dev.azar.voyage;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.dialogue.DialogueRules;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.quest.Objective;
import dev.azar.quest.Person;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestPack;
import dev.azar.quest.QuestRules;
import dev.azar.quest.Quests;
import java.util.stream.Stream;

/** Lists the faults of the quests and of the conversations together. */
final class VoyageChecks {
  private VoyageChecks() {}

  static void run(VoyagePack pack) {
    Faults faults = new Faults();
    Quests quests;
    try {
      quests = Quests.of(pack.questing(), pack.fishing());
    } catch (InvalidValueException e) {
      e.faults().forEach(fault -> faults.add(fault.path(), fault.message()));
      quests =
          Quests.of(namesOf(pack.questing(), pack.fishing().islands().get(0).id()), pack.fishing());
    }
    try {
      var unused = new DialogueRules(pack.dialogue(), new QuestRules(quests));
    } catch (InvalidValueException e) {
      e.faults().forEach(fault -> faults.add(fault.path(), fault.message()));
    }
    faults.throwIfAny();
  }

  /** A faultless pack with the same people, quests and items: conversations need only the ids. */
  private static QuestPack namesOf(QuestPack faulty, String island) {
    String nobody = "";
    return new QuestPack(
        Stream.concat(Stream.of(nobody), faulty.people().stream().map(Person::id))
            .map(id -> new Person(id, id, island))
            .collect(toImmutableList()),
        faulty.quests().stream()
            .map(Quest::id)
            .distinct()
            .map(
                id ->
                    new Quest(
                        id,
                        id,
                        nobody,
                        island,
                        ImmutableList.of(),
                        ImmutableList.of(new Objective.Talk(nobody)),
                        ImmutableList.of(),
                        "",
                        "",
                        false))
            .collect(toImmutableList()),
        ImmutableMap.of(),
        faulty.items(),
        ImmutableMap.of());
  }
}
