package dev.azar.purgatory;

import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Rng;
import java.util.List;

/** The numbers of the original design, written out for the tests, and short ways to set a scene. */
final class Design {
  static final PurgatoryPack PACK =
      new PurgatoryPack.Builder()
          .addChapters(new Chapter("One", Position.START, 0, false))
          .dice(
              new DiceSettings.Builder()
                  .count(2)
                  .sides(6)
                  .rollsPerChapter(3)
                  .needs(new ByRole(7, 8, 8, 9, 10))
                  .build())
          .worth(new ByRole(1, 3, 3, 5, 9))
          .death(
              new DeathSettings.Builder()
                  .steps(2)
                  .addStarts(Square.E5, Square.D5, Square.E4, Square.D4)
                  .build())
          .addCollapse(new CollapseStage(3, 1), new CollapseStage(8, 2))
          .voice(
              new Voice.Builder()
                  .warnEvery(5)
                  .addStart("start")
                  .addWarning("warning")
                  .addVictory("victory")
                  .addDefeat("defeat")
                  .build())
          .build();

  private Design() {}

  static PurgatoryPack withDeath(int steps, int waryPercent) {
    return new PurgatoryPack.Builder()
        .from(PACK)
        .death(
            new DeathSettings.Builder()
                .from(PACK.death())
                .steps(steps)
                .waryPercent(waryPercent)
                .build())
        .build();
  }

  /** Dice that always succeed with a need of 2, and never with 13. */
  static PurgatoryPack withChapters(int needs, Chapter... chapters) {
    DiceSettings dice =
        new DiceSettings.Builder()
            .from(PACK.dice())
            .needs(new ByRole(needs, needs, needs, needs, needs))
            .build();
    return new PurgatoryPack.Builder().from(PACK).dice(dice).chapters(List.of(chapters)).build();
  }

  /** A campaign of one chapter under fog. */
  static PurgatoryPack fogged(String fen) {
    return withChapters(2, new Chapter("Fog", Position.parse(fen), 0, true));
  }

  static Chapter chapter(String fen) {
    return new Chapter(fen, Position.parse(fen), 0, false);
  }

  static Arena arena(String player, String death, String voids, int turn) {
    return new Arena(
        new ArenaView(
            Champion.parse(player),
            Square.parse(death),
            SquareSet.parse(voids),
            turn,
            Fate.OPEN,
            "start"),
        Rng.of(1));
  }

  static ArenaAction go(String move) {
    return new ArenaAction.Go(Move.parse(move));
  }
}
