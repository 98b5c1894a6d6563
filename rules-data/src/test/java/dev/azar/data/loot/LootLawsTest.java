package dev.azar.data.loot;

import dev.azar.data.LoadedGame;
import dev.azar.data.testkit.GameLaws;

class LootLawsTest extends GameLaws {
  LootLawsTest() {
    super(LoadedGame.of("loot"));
  }

  @Override
  protected int matches() {
    return 10;
  }
}
