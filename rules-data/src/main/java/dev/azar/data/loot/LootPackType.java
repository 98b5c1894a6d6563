package dev.azar.data.loot;

import dev.azar.data.Vocabulary;
import dev.azar.data.pack.PackType;
import dev.azar.loot.LootPack;
import java.util.Optional;

/** A drop table or a banner: {@code pack.yaml}, and {@code items.csv} if it has items. */
public final class LootPackType implements PackType<LootPack> {
  /** The type. */
  public LootPackType() {}

  @Override
  public String name() {
    return "loot";
  }

  @Override
  public Class<LootPack> content() {
    return LootPack.class;
  }

  @Override
  public Optional<Vocabulary> vocabulary() {
    return Optional.of(Vocabulary.NONE);
  }
}
