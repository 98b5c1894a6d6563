package com.example.salvage;

import com.example.salvage.Salvage.Pack;
import com.example.salvage.SalvageGame.Setup;
import dev.azar.data.GamePlugin;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Game;
import dev.azar.kernel.Rng;

/** Registers Salvage, by its line in {@code META-INF/services/dev.azar.data.Plugin}. */
public class SalvagePlugin implements GamePlugin<Pack, Setup, Setup> {
  /** The registration. */
  public SalvagePlugin() {}

  @Override
  public String name() {
    return "salvage";
  }

  @Override
  public String summary() {
    return "Sealed bids for wrecks of secret worth.";
  }

  @Override
  public PackType<Pack> packType() {
    return PackType.of("salvage", Pack.class);
  }

  @Override
  public Class<Setup> options() {
    return Setup.class;
  }

  @Override
  public Game<Setup, ?, ?, ?, ?> game(Pack pack) {
    return new SalvageGame(new Salvage(pack));
  }

  @Override
  public Setup setup(Pack pack, Setup options, Rng rng) {
    return options;
  }
}
