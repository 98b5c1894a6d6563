package dev.azar.purgatory;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import dev.azar.chess.Move;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeathByPieceTest {
  /** Death takes two steps, but one against a knight and none against a pawn. */
  private static final PurgatoryPack PACK =
      new PurgatoryPack.Builder()
          .from(Design.PACK)
          .death(
              new DeathSettings.Builder()
                  .from(Design.withDeath(2, 0).death())
                  .against(
                      ImmutableMap.of(
                          Role.KNIGHT, new DeathOverride(Optional.of(1), Optional.empty()),
                          Role.PAWN, new DeathOverride(Optional.of(0), Optional.empty())))
                  .build())
          .build();

  @ParameterizedTest
  @CsvSource({
    "Ra7, a7a8, c3",
    "Nb6, b6a8, d2",
    "Pa6, a6a7, e1",
    "Pa7, a7a8n, d2",
    "Pa7, a7a8q, c3"
  })
  void deathMovesByWhatThePieceIsAfterItsMove(String player, String move, String to) {
    Arena arena =
        new Arena(
            new ArenaView(Champion.parse(player), Square.E1, SquareSet.EMPTY, 1, Fate.OPEN, ""),
            Rng.of(1));

    assertThat(
            new ArenaRules(PACK)
                .step(arena, Seat.FIRST, new ArenaAction.Go(Move.parse(move)))
                .orThrow()
                .state()
                .view()
                .death())
        .isEqualTo(Square.parse(to));
  }
}
