package dev.azar.data.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackType;
import dev.azar.purgatory.PurgatoryPack;

/**
 * The packs of Chess Purgatory: {@code default}, as first designed, and the tuned {@code ordeal}.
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
  public ImmutableList<String> embedded() {
    return ImmutableList.of("default", "ordeal");
  }
}
