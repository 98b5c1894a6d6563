package dev.azar.data.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Coverage;

/** The kit for worlds, as a user extends it. */
class ShopLawsTest extends WorldProperties {
  ShopLawsTest() {
    super(new Shop(false).loaded());
  }

  @Override
  protected int steps() {
    return 30;
  }

  @Override
  protected void checkCoverage(Coverage coverage) {
    assertThat(coverage.gaps())
        .containsExactly(
            "the command complain was never reached", "the event burgled was never reached");
  }
}
