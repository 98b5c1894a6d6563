package dev.azar.data.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Rng;
import dev.azar.voyage.VoyageGame;
import dev.azar.voyage.VoyagePack;
import dev.azar.voyage.VoyageSetup;

/** Registers the voyage as the game {@code fishing}. */
public final class VoyagePlugin
    implements GamePlugin<VoyagePack, VoyagePlugin.Choices, VoyageSetup> {
  /** The options. */
  public record Choices(
      @Help(value = "The rod to start with.", label = "N") @Default("1") int rod) {}

  /** The registration. */
  public VoyagePlugin() {}

  @Override
  public String name() {
    return "fishing";
  }

  @Override
  public String summary() {
    return "A story over four islands: talk, take quests, sail and fish.";
  }

  @Override
  public ImmutableList<String> sentenceGroups() {
    return ImmutableList.of("fishing", "quest", "dialogue", "script", "voyage");
  }

  @Override
  public PackType<VoyagePack> packType() {
    return new VoyagePackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public VoyageGame game(VoyagePack pack) {
    return new VoyageGame(pack);
  }

  @Override
  public VoyageSetup setup(VoyagePack pack, Choices options, Rng rng) {
    return new VoyageSetup(options.rod());
  }
}
