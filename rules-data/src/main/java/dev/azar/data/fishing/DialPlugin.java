package dev.azar.data.fishing;

import dev.azar.data.NoOptions;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.PackType;
import dev.azar.fishing.DialWorld;
import dev.azar.fishing.Difficulty;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Species;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;

/**
 * Registers the dial as the world {@code dial}: a fight between a rod and a fish drawn by the seed.
 */
public final class DialPlugin implements WorldPlugin<FishingPack, NoOptions, Difficulty> {
  /** The registration. */
  public DialPlugin() {}

  @Override
  public String name() {
    return "dial";
  }

  @Override
  public String summary() {
    return "A fight with a fish: press as the needle meets the target.";
  }

  @Override
  public PackType<FishingPack> packType() {
    return new FishingPackType();
  }

  @Override
  public Class<NoOptions> options() {
    return NoOptions.class;
  }

  @Override
  public DialWorld world(FishingPack pack) {
    return new DialWorld();
  }

  @Override
  public Difficulty setup(FishingPack pack, NoOptions options, Rng rng) {
    Draws draws = rng.draws();
    Species species = draws.pick(pack.species());
    return new FishingRules(pack)
        .difficulty(
            draws.between(1, pack.rods().size()),
            species.rarity(),
            draws.between(species.minGrams(), species.maxGrams()));
  }
}
