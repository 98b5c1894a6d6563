package dev.azar.quest;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.SmallWaters;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.stream.Stream;

/** Small stories over the small waters. */
public final class Stories {
  public static final String COVE = SmallWaters.COVE;
  public static final FishingPack WATERS = SmallWaters.PACK;

  private Stories() {}

  /** A quest of Ana's at the cove. Lists are written as in a spreadsheet's cell. */
  public static Quest quest(String id, String prerequisites, String objectives) {
    return new Quest(
        id,
        id,
        "ana",
        COVE,
        cells(prerequisites).collect(toImmutableList()),
        cells(objectives).map(Objective::parse).collect(toImmutableList()),
        ImmutableList.of(new Gift(50, Gift.COINS)),
        "",
        "",
        false);
  }

  /** With room for one hunt, and with Frostfall, where Ben lives, behind these quests. */
  public static QuestRules rules(List<Quest> quests, String... crossing) {
    QuestPack pack =
        new QuestPack(
            ImmutableList.of(new Person("ana", "Ana", COVE), new Person("ben", "Ben", "frostfall")),
            ImmutableList.copyOf(quests),
            ImmutableMap.of(Slot.HUNT, 1),
            ImmutableList.of("letter"),
            ImmutableMap.of("frostfall", ImmutableList.copyOf(crossing)));
    return new QuestRules(Quests.of(pack, WATERS));
  }

  public static String code(Step<?, ?> step) {
    return step instanceof Step.Refused<?, ?> refused ? refused.code() : "accepted";
  }

  private static Stream<String> cells(String text) {
    return Splitter.on('|').omitEmptyStrings().splitToStream(text);
  }
}
