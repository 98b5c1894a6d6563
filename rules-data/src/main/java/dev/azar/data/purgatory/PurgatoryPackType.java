package dev.azar.data.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackType;
import dev.azar.purgatory.PurgatoryPack;

/**
 * The packs of Chess Purgatory: {@code default}, as first designed, the tuned {@code ordeal}, and
 * {@code fair}, in which each piece wins about half of its duels.
 */
public final class PurgatoryPackType implements PackType<PurgatoryPack> {
  /** The type. */
  public PurgatoryPackType() {}

  @Override
  public String name() {
    return "purgatory";
  }

  @Override
  public Class<PurgatoryPack> content() {
    return PurgatoryPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of(
        "chapters.name", "voice.start", "voice.warning", "voice.victory", "voice.defeat");
  }

  @Override
  public ImmutableList<String> embedded() {
    return ImmutableList.of("default", "ordeal", "fair");
  }
}
