package dev.azar.data.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackType;
import dev.azar.limbo.LimboPack;

/** The pack of Limbo, with the Coliseum's creatures in it. */
public final class LimboPackType implements PackType<LimboPack> {
  /** The type. */
  public LimboPackType() {}

  @Override
  public String name() {
    return "limbo";
  }

  @Override
  public Class<LimboPack> content() {
    return LimboPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of(
        "types.name",
        "moves.name",
        "species.name",
        "defaultEpitaph",
        "voices",
        "voiceSignature",
        "voiceNotice",
        "soulEpitaph",
        "orphanEpitaphs",
        "orphanSignature",
        "spectreNames");
  }
}
