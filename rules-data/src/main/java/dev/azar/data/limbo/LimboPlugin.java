package dev.azar.data.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.data.NoOptions;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Rng;
import dev.azar.limbo.LimboPack;
import dev.azar.limbo.LimboSetup;
import dev.azar.limbo.LimboWorld;

/** Registers the world {@code limbo}. */
public final class LimboPlugin implements WorldPlugin<LimboPack, NoOptions, LimboSetup> {
  /** The registration. */
  public LimboPlugin() {}

  @Override
  public String name() {
    return "limbo";
  }

  @Override
  public String summary() {
    return "A roguelike's shared world: Echoes, lost souls and the Coliseum.";
  }

  @Override
  public ImmutableList<String> sentenceGroups() {
    return ImmutableList.of("limbo", "coliseum");
  }

  @Override
  public PackType<LimboPack> packType() {
    return new LimboPackType();
  }

  @Override
  public Class<NoOptions> options() {
    return NoOptions.class;
  }

  @Override
  public LimboWorld world(LimboPack pack) {
    return new LimboWorld(pack);
  }

  @Override
  public LimboSetup setup(LimboPack pack, NoOptions options, Rng rng) {
    return new LimboSetup();
  }
}
