package dev.azar.limbo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Rng;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeWeightsTest {
  @ParameterizedTest
  @CsvSource({"1,0,0,0", "0,0,0,1", "0,1,1,0"})
  void oneKindOfNodeIsEnoughToDrawInTheFirstCircle(int echo, int soul, int shovel, int host) {
    NodeWeights weights = new NodeWeights(echo, soul, shovel, 5, host);
    LimboRules rules =
        new LimboRules(new LimboPack.Builder().from(TestServer.PACK).nodes(weights).build());

    assertThat(rules.decisions().nodes(1, true).draw(Rng.of(1).draws()))
        .isEqualTo(echo > 0 ? NodeKind.ECHO : host > 0 ? NodeKind.HOST : NodeKind.SOUL);
  }

  @ParameterizedTest
  @CsvSource({"0,0", "1,0", "0,1"})
  void weightsThatLeaveSomePlayerNothingToDrawAreRefused(int soul, int shovel) {
    assertThatThrownBy(() -> new NodeWeights(0, soul, shovel, 5, 0))
        .hasMessageContaining("leaves nothing to draw");
  }
}
