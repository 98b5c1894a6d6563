package dev.azar.purgatory;

import static com.google.common.base.Strings.lenientFormat;

import com.google.common.base.Joiner;
import dev.azar.chess.ChessGame;
import dev.azar.chess.Diagram;
import dev.azar.chess.Piece;
import java.util.Optional;
import java.util.StringJoiner;

/** The campaign in words and as a board. */
final class CampaignText {
  private static final ChessGame CHESS = new ChessGame();

  private CampaignText() {}

  static String draw(CampaignView view) {
    StringJoiner lines =
        new StringJoiner("\n")
            .add("Chapter " + view.chapterNumber() + ": " + view.chapter().name());
    if (view.scene() instanceof Scene.Duel duel) {
      lines.add(ArenaText.board(duel.arena()));
    } else {
      lines.add(
          view.scene() instanceof Scene.Open open
              ? CHESS.draw(open.chess())
              : fogged((Scene.Fogged) view.scene()));
      lines.add(
          "Rolls left: "
              + view.rollsLeft()
              + "."
              + (view.dead().isEmpty() ? "" : " Dead: " + Joiner.on(", ").join(view.dead()) + "."));
    }
    view.offer()
        .ifPresent(
            offer ->
                lines.add(
                    "Your " + offer.identity() + " needs " + offer.needs() + ": roll or decline."));
    return lines.toString();
  }

  static String tell(CampaignEvent event) {
    if (event instanceof CampaignEvent.InChess inChess) {
      return CHESS.tell(inChess.event());
    }
    if (event instanceof CampaignEvent.InFog inFog) {
      return inFog.moved().map(CHESS::tell).orElse("Black moves in the fog.");
    }
    if (event instanceof CampaignEvent.InDuel inDuel) {
      return ArenaText.tell(inDuel.event());
    }
    if (event instanceof CampaignEvent.ChapterOpened opened) {
      return "Chapter " + opened.chapter() + " begins: " + opened.name() + ".";
    }
    if (event instanceof CampaignEvent.DuelOpened opened) {
      return lenientFormat(
          "The board empties. Your %s stands on %s, and Death on %s.",
          opened.player().role(), opened.player().square(), opened.death());
    }
    if (event instanceof CampaignEvent.Restarted restarted) {
      return "Back to the first board"
          + (restarted.absent().isEmpty()
              ? "."
              : ", without your " + Joiner.on(", ").join(restarted.absent()) + ".");
    }
    return event instanceof CampaignEvent.CampaignWon ? "The campaign is won." : tellOfDice(event);
  }

  private static String tellOfDice(CampaignEvent event) {
    if (event instanceof CampaignEvent.Died died) {
      return "Your " + died.identity() + " dies on " + died.square() + ".";
    }
    if (event instanceof CampaignEvent.DiceOffered offered) {
      return "The dice are offered for your " + offered.offer().identity() + ".";
    }
    if (event instanceof CampaignEvent.DiceRolled rolled) {
      return "The dice show "
          + Joiner.on(" + ").join(rolled.faces())
          + (rolled.enough() ? ": enough." : ": not enough.");
    }
    if (event instanceof CampaignEvent.Returned returned) {
      return "Your " + returned.identity().role() + " returns to " + returned.square() + ".";
    }
    return event instanceof CampaignEvent.Rescued rescued
        ? "Your " + rescued.identity() + " is rescued."
        : "You leave the dice.";
  }

  private static String fogged(Scene.Fogged scene) {
    return diagram(scene) + "\n" + scene.toMove() + " to play. ~ is fog.";
  }

  static String diagram(Scene.Fogged scene) {
    return Diagram.of(
        square ->
            Optional.ofNullable(scene.pieces().get(square))
                .map(Piece::letter)
                .orElse(scene.seen().contains(square) ? '.' : '~'));
  }
}
