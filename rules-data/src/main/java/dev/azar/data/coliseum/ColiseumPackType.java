package dev.azar.data.coliseum;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.ColiseumPack;
import dev.azar.data.pack.PackType;

/** The creatures and their fight: the part of a Limbo pack that the fight alone reads. */
public final class ColiseumPackType implements PackType<ColiseumPack> {
  /** The type. */
  public ColiseumPackType() {}

  @Override
  public String name() {
    return "coliseum";
  }

  @Override
  public String family() {
    return "limbo";
  }

  @Override
  public Class<ColiseumPack> content() {
    return ColiseumPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of("types.name", "moves.name", "species.name");
  }
}
