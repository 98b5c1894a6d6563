package dev.azar.data.story.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.data.duel.internal.StoryMatchups;
import dev.azar.data.pack.PackType;
import dev.azar.data.story.StoryPackType;
import dev.azar.duel.internal.Matchup;
import dev.azar.story.StoryPack;

/** Reads the duels from the campaign's script. */
public final class CampaignMatchups implements StoryMatchups<StoryPack> {
  @Override
  public String name() {
    return "story";
  }

  @Override
  public PackType<StoryPack> packType() {
    return new StoryPackType();
  }

  @Override
  public ImmutableList<Matchup> in(StoryPack pack) {
    return pack.story().scenes().stream()
        .flatMap(scene -> pack.campaign().encounter(scene.id()).stream())
        .map(duel -> new Matchup(duel.rival(), duel.terrain(), duel.locked()))
        .collect(toImmutableList());
  }
}
