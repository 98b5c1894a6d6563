package dev.azar.data.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Coverage;
import dev.azar.data.LoadedGame;

/** The kit as an outsider uses it, on the smallest game. */
class ArenaLawsTest extends GameLaws {
  ArenaLawsTest() {
    super(LoadedGame.of("purgatory-duel"));
  }

  @Override
  protected int matches() {
    return 12;
  }

  @Override
  protected void checkCoverage(Coverage coverage) {
    assertThat(coverage.actions()).isNotEmpty();
    // A piece passes only when it is walled in, which so few matches need not see.
    assertThat(coverage.unreachedActions()).isSubsetOf("pass");
  }
}
