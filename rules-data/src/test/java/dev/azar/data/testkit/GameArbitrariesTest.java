package dev.azar.data.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.chess.ChessState;
import dev.azar.data.Json;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Match;
import dev.azar.kernel.Played;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class GameArbitrariesTest {
  private final ChessGame chess = new ChessGame();

  @Provide
  Arbitrary<Reached<ChessSetup, ChessState>> openings() {
    return GameArbitraries.reached(chess, Arbitraries.just(ChessSetup.STANDARD), 20);
  }

  @Property(seed = "1", tries = 100)
  void aReachedStateIsWhereItsActionsLead(
      @ForAll("openings") Reached<ChessSetup, ChessState> reached) {
    Match match = Match.start(chess, reached.setup(), reached.seed(), Json.codec());
    for (Played played : reached.actions()) {
      match = match.play(match.nextStep(), played.seat(), played.action()).orThrow().state();
    }

    assertThat(match.fingerprint()).isEqualTo(Fingerprint.of(reached.state()));
    assertThat(reached.actions()).hasSizeLessThanOrEqualTo(20);
    Statistics.collect(reached.actions().size() > 10);
    Statistics.coverage(share -> share.check(true).percentage(percent -> percent > 25));
  }
}
