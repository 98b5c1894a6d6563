package dev.azar.purgatory;

import dev.azar.chess.Diagram;
import dev.azar.chess.Move;
import dev.azar.chess.Square;

/** The duel against Death in words and as a board. */
final class ArenaText {
  private ArenaText() {}

  static String draw(ArenaView view) {
    return board(view)
        + (view.turn() == 1 && view.fate() == Fate.OPEN ? "\n" + quote(view.banner()) : "");
  }

  static String board(ArenaView view) {
    return diagram(view) + ("\nTurn " + view.turn() + ". X is Death; a blank square is a void.");
  }

  static String diagram(ArenaView view) {
    return Diagram.of(square -> symbol(view, square));
  }

  static String tell(ArenaEvent event) {
    if (event instanceof ArenaEvent.PlayerMoved moved) {
      Move move = moved.move();
      String promotion = move.promotion().map(role -> " and becomes a " + role).orElse("");
      return "Your piece goes from " + move.from() + " to " + move.to() + promotion + ".";
    }
    if (event instanceof ArenaEvent.Collapsed collapsed) {
      return collapsed.square() + " collapses.";
    }
    if (event instanceof ArenaEvent.DeathMoved moved) {
      return (moved.wary() ? "Death, wary, " : "Death ")
          + (moved.from() == moved.to() ? "stays on " : "steps to ")
          + moved.to()
          + ".";
    }
    if (event instanceof ArenaEvent.DeathSpoke spoke) {
      return quote(spoke.line());
    }
    if (event instanceof ArenaEvent.Ended ended) {
      return switch (ended.fate()) {
        case WON -> "You have taken Death.";
        case FELL -> "You have fallen into the void.";
        default -> "Death has caught you.";
      };
    }
    return "You have no move, and pass.";
  }

  private static String quote(String line) {
    return "Death: \"" + line + "\"";
  }

  private static char symbol(ArenaView view, Square square) {
    if (view.voids().contains(square)) {
      return ' ';
    }
    if (square == view.death() && view.fate() != Fate.WON) {
      return 'X';
    }
    return square == view.player().square() ? view.player().role().letter() : '.';
  }
}
