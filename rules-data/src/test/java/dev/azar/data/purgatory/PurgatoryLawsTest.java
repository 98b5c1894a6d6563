package dev.azar.data.purgatory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.LoadedGame;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.purgatory.ByRole;
import dev.azar.purgatory.CollapseStage;
import dev.azar.purgatory.PurgatoryPack;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PurgatoryLawsTest {
  @ParameterizedTest
  @CsvSource({"default", "ordeal"})
  void theDuelKeepsTheLaws(String pack) {
    LoadedGame game = LoadedGame.of(new ArenaPlugin(), PackChoice.of(pack));

    assertThat(LongStream.range(0, 40))
        .allSatisfy(seed -> assertThat(game.checkLaws(Map.of(), Rng.of(seed), 40)).isEmpty());
  }

  /** A position where random play soon captures and mates, so that every phase is reached. */
  @ParameterizedTest
  @CsvSource({"false", "true"})
  void theCampaignKeepsTheLawsThroughDiceDuelsAndRestarts(boolean fog) {
    LoadedGame game =
        LoadedGame.of(new CampaignPlugin(), PackChoice.DEFAULT.set("chapters[0].fog=" + fog));
    Map<String, String> options = Map.of("fen", "6k1/QR3ppp/1R6/2n5/1P6/8/8/4K3 w - -");

    assertThat(LongStream.range(0, 6))
        .allSatisfy(seed -> assertThat(game.checkLaws(options, Rng.of(seed), 60)).isEmpty());
  }

  @Test
  void chessKeepsTheLaws() {
    assertThat(LongStream.range(0, 3))
        .allSatisfy(
            seed ->
                assertThat(LoadedGame.of("chess").checkLaws(Map.of(), Rng.of(seed), 120))
                    .isEmpty());
  }

  @Test
  void theDefaultPackIsTheOriginalDesign() {
    PurgatoryPack pack = Packs.standard(new PurgatoryPackType());

    assertThat(pack.dice().needs()).isEqualTo(new ByRole(7, 8, 8, 9, 10));
    assertThat(List.of(pack.dice().count(), pack.dice().sides(), pack.dice().rollsPerChapter()))
        .containsExactly(2, 6, 3);
    assertThat(pack.worth()).isEqualTo(new ByRole(1, 3, 3, 5, 9));
    assertThat(pack.collapse()).containsExactly(new CollapseStage(3, 1), new CollapseStage(8, 2));
    assertThat(List.of(pack.death().steps(), pack.death().waryPercent(), pack.voice().warnEvery()))
        .containsExactly(2, 0, 5);
    assertThat(pack.chapters()).hasSize(1);
  }
}
