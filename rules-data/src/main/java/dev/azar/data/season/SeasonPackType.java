package dev.azar.data.season;

import dev.azar.data.pack.PackType;
import dev.azar.season.SeasonPack;

/** The seasons' pack: their calendar and their prizes. */
public final class SeasonPackType implements PackType<SeasonPack> {
  /** The type. */
  public SeasonPackType() {}

  @Override
  public String name() {
    return "season";
  }

  @Override
  public Class<SeasonPack> content() {
    return SeasonPack.class;
  }
}
