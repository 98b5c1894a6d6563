package dev.azar.data.chess;

import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.chess.Position;
import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Rng;
import java.util.Optional;

/** Registers the game {@code chess}. */
public final class ChessPlugin implements GamePlugin<NoPack, ChessPlugin.Choices, ChessSetup> {
  /** The options. */
  public record Choices(
      @Help(value = "The position to start from. Default: the standard one.", label = "FEN")
          Optional<Position> fen) {}

  /** The registration. */
  public ChessPlugin() {}

  @Override
  public String name() {
    return "chess";
  }

  @Override
  public String summary() {
    return "Standard chess.";
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public ChessGame game(NoPack pack) {
    return new ChessGame();
  }

  @Override
  public ChessSetup setup(NoPack pack, Choices options, Rng rng) {
    return new ChessSetup(options.fen().orElse(Position.START));
  }
}
