package dev.azar.data.voyage.internal;

import com.google.common.collect.ImmutableList;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.PackType;
import dev.azar.data.text.Language;
import dev.azar.data.voyage.LiveVoyagePackType;
import dev.azar.data.voyage.VoyagePlugin;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import dev.azar.voyage.LiveVoyagePack;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.LiveVoyageView;
import dev.azar.voyage.LiveVoyageWorld;
import java.util.Optional;

/** Registers the fishing game on the clock as the world {@code voyage}. */
public final class LiveVoyagePlugin
    implements WorldPlugin<LiveVoyagePack, VoyagePlugin.Choices, LiveVoyageSetup> {
  /** The registration. */
  public LiveVoyagePlugin() {}

  @Override
  public String name() {
    return "voyage";
  }

  @Override
  public String summary() {
    return "The whole fishing game on the clock: casts, the dial, quests and seasons.";
  }

  @Override
  public ImmutableList<String> sentenceGroups() {
    return ImmutableList.of(
        "voyage", "fishing", "dial", "quest", "dialogue", "script", "cue", "profile");
  }

  @Override
  public PackType<LiveVoyagePack> packType() {
    return new LiveVoyagePackType();
  }

  @Override
  public Optional<Class<?>> viewType() {
    return Optional.of(LiveVoyageView.class);
  }

  @Override
  public Class<VoyagePlugin.Choices> options() {
    return VoyagePlugin.Choices.class;
  }

  @Override
  public LiveVoyageWorld world(LiveVoyagePack pack) {
    return new LiveVoyageWorld(pack, Language.of("en"));
  }

  @Override
  public LiveVoyageSetup setup(LiveVoyagePack pack, VoyagePlugin.Choices options, Rng rng) {
    new Faults().range("rod", options.rod(), 1, pack.story().fishing().rods().size()).throwIfAny();
    return new LiveVoyageSetup("you", options.rod());
  }
}
