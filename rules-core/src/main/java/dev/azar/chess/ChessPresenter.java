package dev.azar.chess;

import dev.azar.chess.internal.PieceLetters;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Names;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Words;
import java.util.List;

/** Chess in the reader's language. Its sentences are in {@code azar/texts/chess.csv}. */
record ChessPresenter(Audience audience) implements Presenter<Move, ChessEvent, ChessState> {
  @Override
  public String draw(ChessState view) {
    Position position = view.position();
    String board =
        new PieceLetters(audience.words())
            .shown(Diagram.of(square -> position.pieceAt(square).map(Piece::letter).orElse('.')));
    if (view.ending().isPresent()) {
      return board;
    }
    Color color = position.toMove();
    return board
        + "\n"
        + audience.about(
            color.seat(),
            "chess.to-play",
            "move",
            position.moveNumber(),
            "side",
            audience.words().say("chess.term." + Names.of(color)));
  }

  @Override
  public List<String> narrate(List<ChessEvent> events, ChessState view) {
    return events.stream().map(this::tell).toList();
  }

  @Override
  public List<String> actionsIn(String typed, ChessState view) {
    return List.of(new PieceLetters(audience.words()).read(typed));
  }

  String tell(ChessEvent event) {
    Words words = audience.words();
    if (event instanceof ChessEvent.Ended ended) {
      return words.say("chess.ended." + Names.of(ended.ending()));
    }
    if (!(event instanceof ChessEvent.Moved moved)) {
      return words.say("chess.check");
    }
    Move move = moved.move();
    return words.say(
        "chess.moved"
            + (moved.captured().isPresent() ? ".taking" : "")
            + (move.promotion().isPresent() ? ".promoting" : ""),
        "piece",
        audience.about(moved.color().seat(), "chess.piece." + moved.role()),
        "from",
        move.from(),
        "to",
        move.to(),
        "taken",
        moved.captured().map(role -> words.say("chess.taken." + role)).orElse(""),
        "role",
        move.promotion().map(role -> words.say("chess.term." + role)).orElse(""));
  }
}
