package dev.azar.data.loot.internal;

import dev.azar.data.GamePlugin;
import dev.azar.data.loot.LootPackType;
import dev.azar.data.pack.PackType;
import dev.azar.data.text.Language;
import dev.azar.kernel.Rng;
import dev.azar.loot.LootGame;
import dev.azar.loot.LootPack;
import dev.azar.loot.LootSetup;
import dev.azar.loot.LootTable;

/** Registers pulls towards a goal as the game {@code loot}. */
public final class LootPlugin implements GamePlugin<LootPack, LootOptions, LootSetup> {
  /** The registration. */
  public LootPlugin() {}

  @Override
  public String name() {
    return "loot";
  }

  @Override
  public String summary() {
    return "Pulls from a drop table or a banner with pity, until a goal.";
  }

  @Override
  public PackType<LootPack> packType() {
    return new LootPackType();
  }

  @Override
  public Class<LootOptions> options() {
    return LootOptions.class;
  }

  @Override
  public LootGame game(LootPack pack) {
    return new LootGame(new LootTable(pack), Language.of("en"));
  }

  @Override
  public LootSetup setup(LootPack pack, LootOptions options, Rng rng) {
    return options.setup(new LootTable(pack));
  }
}
