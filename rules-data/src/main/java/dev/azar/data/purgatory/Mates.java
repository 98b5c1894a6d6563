package dev.azar.data.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.Color;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.chess.ChessFiles;
import dev.azar.data.chess.RecordedGame;
import dev.azar.purgatory.Champion;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** The duels that real games open. */
public final class Mates {
  private static final int MOST_WARNINGS = 20;

  private Mates() {}

  /**
   * The mating piece of each game or position in a PGN, FEN or EPD file that ends in White's mate,
   * which is judged from the board. Throws a {@link BadInputException} if there is none.
   */
  public static ImmutableList<Champion> read(InputFile file, Consumer<String> warnings) {
    // There are a few hundred champions at most, so a huge file costs one reference for each mate.
    Map<Champion, Champion> shared = new HashMap<>();
    ImmutableList.Builder<Champion> mates = ImmutableList.builder();
    AtomicLong read = new AtomicLong();
    AtomicLong skipped = new AtomicLong();
    ChessFiles.read(
        file,
        game -> {
          read.incrementAndGet();
          championOf(game)
              .ifPresent(champion -> mates.add(shared.computeIfAbsent(champion, same -> same)));
        },
        warning -> {
          if (skipped.incrementAndGet() <= MOST_WARNINGS) {
            warnings.accept(warning);
          }
        });
    if (skipped.get() > MOST_WARNINGS) {
      warnings.accept(file.name() + ": " + (skipped.get() - MOST_WARNINGS) + " more are skipped.");
    }
    if (shared.isEmpty()) {
      throw new BadInputException(
          file.name()
              + (read.get() == 0
                  ? ": it holds no game or position that can be read. Give PGN, FEN or EPD."
                  : ": no game or position in it ends with White giving mate ("
                      + read
                      + " read). Only White's mate opens the duel."));
    }
    return mates.build();
  }

  private static Optional<Champion> championOf(RecordedGame game) {
    if (game.end().toMove() != Color.BLACK || !game.end().isCheckmate()) {
      return Optional.empty();
    }
    return Optional.of(
        game.beforeLastMove()
            .map(before -> Champion.ofMate(before, game.moves().get(game.moves().size() - 1)))
            .orElseGet(() -> Champion.ofMate(game.end())));
  }
}
