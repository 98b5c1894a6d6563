package dev.azar.sim.fuzz;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.io.ByteSource;
import dev.azar.chess.Perft;
import dev.azar.chess.Position;
import dev.azar.chess.San;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.LoadedGame;
import dev.azar.data.LoadedWorld;
import dev.azar.data.Recording;
import dev.azar.data.ReplayFile;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.dialogue.Transcript;
import dev.azar.data.duel.DeckFile;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Documents;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.Packs;
import dev.azar.data.purgatory.Mates;
import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The parsers that we wrote, as targets for Jazzer. Each may refuse its input in its documented
 * way; any other exception is a finding.
 */
public final class Parsers {
  private static final Position BUSY =
      Position.parse("r3k2r/1P3ppp/2n5/3pP3/7Q/1N6/8/R3KN1R w KQkq d6 0 1");
  private static final Supplier<Catalog> CARDS =
      Suppliers.memoize(() -> Packs.standard(new DuelPackType()).catalog());
  private static final PackFiles PURGATORY = PackFiles.embedded(new PurgatoryPackType(), "default");

  /** Loading a pack for each input would leave no time for fuzzing. */
  private static final Map<String, LoadedGame> GAMES = new HashMap<>();

  private static final Map<String, LoadedWorld> WORLDS = new HashMap<>();

  private Parsers() {}

  /** Jazzer's way in. The property {@code parser} names the target. */
  public static void fuzzerTestOneInput(byte[] input) {
    feed(System.getProperty("parser"), input);
  }

  /** Returns whether the input was accepted. */
  static boolean feed(String parser, byte[] input) {
    String text = new String(input, UTF_8);
    InputFile file = new InputFile("input", ByteSource.wrap(input));
    try {
      switch (parser) {
        case "fen" -> fen(text);
        case "san" -> {
          return San.tryRead(BUSY, text).map(BUSY::play).isPresent();
        }
        case "pgn" -> Mates.read(file, warning -> {});
        case "deck" -> DeckFile.read(file, CARDS.get());
        case "transcript" -> Transcript.read("someone", file);
        case "set" -> Packs.load(new PurgatoryPackType(), PURGATORY, text.lines().toList());
        case "table" -> Documents.readRows(new InputFile("input.csv", file.bytes()), Card.class);
        case "replay" -> replay(Recording.read(file));
        default -> throw new AssertionError("there is no parser " + parser);
      }
      return true;
    } catch (BadInputException refused) {
      return false;
    }
  }

  private static void fen(String text) {
    Position position;
    try {
      position = Position.parse(text);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("no FEN", e);
    }
    checkState(
        Position.parse(position.toString()).equals(position), "%s does not read back", position);
    checkState(Perft.count(position, 2) >= 0);
  }

  private static void replay(Recording recording) {
    if (recording instanceof ReplayFile match) {
      GAMES.computeIfAbsent(match.replay().rules().name(), LoadedGame::of).replay(match.replay());
    } else if (recording instanceof WorldReplayFile run) {
      WORLDS
          .computeIfAbsent(run.replay().rules().name(), LoadedWorld::of)
          .rerun(run.replay(), (entry, told) -> {});
    }
  }
}
