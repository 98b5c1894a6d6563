package dev.azar.data.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Vocabulary;
import dev.azar.data.pack.PackType;
import dev.azar.voyage.LiveVoyagePack;
import java.util.Optional;

/** The packs of fishing, read with their story, their seasons and their economy. */
public final class LiveVoyagePackType implements PackType<LiveVoyagePack> {
  /** The type. */
  public LiveVoyagePackType() {}

  @Override
  public String name() {
    return "live-voyage";
  }

  @Override
  public String family() {
    return "fishing";
  }

  @Override
  public Class<LiveVoyagePack> content() {
    return LiveVoyagePack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.<String>builder()
        .addAll(new VoyagePackType().texts())
        .add("upgrades.name", "players.id", "voices.line")
        .build();
  }

  @Override
  public ImmutableList<String> embedded() {
    return ImmutableList.of("voyage", "default");
  }

  @Override
  public Optional<Vocabulary> vocabulary() {
    return new VoyagePackType().vocabulary();
  }
}
