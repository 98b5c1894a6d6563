package dev.azar.data.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.data.fishing.FishingPackType;
import dev.azar.data.pack.PackType;
import dev.azar.quest.Quest;
import dev.azar.voyage.VoyagePack;
import java.util.List;

/** The packs of fishing, read with their story. */
public final class VoyagePackType implements PackType<VoyagePack> {
  /** The type. */
  public VoyagePackType() {}

  @Override
  public String name() {
    return "voyage";
  }

  @Override
  public String family() {
    return "fishing";
  }

  @Override
  public Class<VoyagePack> content() {
    return VoyagePack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of(
        "rods.name",
        "baits.name",
        "islands.name",
        "islands.treasure",
        "species.name",
        "people.name",
        "quests.title",
        "quests.offer",
        "quests.thanks",
        "questing.items",
        "speaker",
        "lines",
        "choices.text");
  }

  @Override
  public ImmutableList<String> embedded() {
    return new FishingPackType().embedded();
  }

  @Override
  public ImmutableList<String> inspect(VoyagePack pack) {
    List<Quest> quests = pack.questing().quests();
    return ImmutableList.of(
        (quests.size()
                + " quests, "
                + quests.stream().filter(Quest::disabled).count()
                + " of them disabled; ")
            + (pack.dialogue().conversations().size()
                + " conversations with "
                + pack.dialogue().layers().size()
                + " layers."));
  }
}
