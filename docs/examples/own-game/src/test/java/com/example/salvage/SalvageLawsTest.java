package com.example.salvage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Coverage;
import dev.azar.data.LoadedGame;
import dev.azar.data.testkit.GameLaws;

class SalvageLawsTest extends GameLaws {
  SalvageLawsTest() {
    super(LoadedGame.of("salvage"));
  }

  @Override
  protected void checkCoverage(Coverage coverage) {
    assertThat(coverage.unreachedActions()).isEmpty();
    assertThat(coverage.unreachedEvents()).isEmpty();
  }
}
