package dev.azar.data.story;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.data.Vocabulary;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackType;
import dev.azar.story.Campaign;
import dev.azar.story.StoryPack;
import java.util.List;
import java.util.Optional;

/** A duel pack with its campaign. {@code pack check} also walks the script for dead ends. */
public final class StoryPackType implements PackType<StoryPack> {
  /** The type. */
  public StoryPackType() {}

  @Override
  public String name() {
    return "story";
  }

  @Override
  public String family() {
    return "duel";
  }

  @Override
  public Class<StoryPack> content() {
    return StoryPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of(
        "types",
        "stars",
        "terrains.name",
        "cards.name",
        "cards.text",
        "rivals.name",
        "lines",
        "choices.text",
        "stages.name",
        "remarks.greeting",
        "remarks.victory",
        "remarks.defeat");
  }

  @Override
  public Optional<Vocabulary> vocabulary() {
    return new DuelPackType().vocabulary();
  }

  @Override
  public ImmutableList<String> inspect(StoryPack pack) {
    Campaign.Report report = pack.campaign().check();
    List<String> missable =
        Lists.transform(report.missable(), rival -> pack.duel().catalog().rival(rival).label());
    ImmutableList.Builder<String> lines = ImmutableList.builder();
    lines.add("The ending can be reached from each of the story's " + report.states() + " states.");
    lines.add(
        missable.isEmpty()
            ? "No rival can be missed."
            : "Rivals that can be missed: " + String.join(", ", missable) + ".");
    if (!report.unusedScenes().isEmpty()) {
      lines.add(
          "Scenes that no player can enter: " + String.join(", ", report.unusedScenes()) + ".");
    }
    return lines.build();
  }
}
