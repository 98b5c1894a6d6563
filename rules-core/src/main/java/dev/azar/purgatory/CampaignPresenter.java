package dev.azar.purgatory;

import com.google.common.base.Joiner;
import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.chess.Role;
import dev.azar.chess.internal.PieceLetters;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.List;

/** The campaign in the reader's language; see {@code azar/texts/purgatory.csv}. */
final class CampaignPresenter implements Presenter<CampaignAction, CampaignEvent, CampaignView> {
  private static final ChessGame CHESS = new ChessGame();

  private final Audience audience;
  private final Words words;
  private final ArenaPresenter arena;

  CampaignPresenter(Audience audience) {
    this.audience = audience;
    this.words = audience.words();
    this.arena = new ArenaPresenter(words);
  }

  @Override
  public String draw(CampaignView view) {
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say(
            "purgatory.chapter",
            "number",
            view.chapterNumber(),
            "title",
            words.text(view.chapter().name())));
    if (view.scene() instanceof Scene.Duel duel) {
      lines.add(arena.board(duel.arena()));
    } else {
      lines.add(
          view.scene() instanceof Scene.Open open
              ? CHESS.presenter(ChessSetup.STANDARD, audience).draw(open.chess())
              : fogged((Scene.Fogged) view.scene()));
      lines.add(
          words.say("purgatory.rolls-left", "rolls", view.rollsLeft())
              + (view.dead().isEmpty()
                  ? ""
                  : " " + words.say("purgatory.dead", "pieces", all(view.dead()))));
    }
    view.offer()
        .ifPresent(
            offer ->
                lines.add(
                    words.say(
                        "purgatory.offer",
                        "piece",
                        one(offer.identity()),
                        "needs",
                        offer.needs())));
    return String.join("\n", lines);
  }

  @Override
  public List<String> narrate(List<CampaignEvent> events, CampaignView view) {
    return events.stream().map(this::tell).toList();
  }

  @Override
  public String spelled(String id, CampaignView view) {
    return arena.verbs().spelled(id);
  }

  @Override
  public List<String> actionsIn(String typed, CampaignView view) {
    return view.scene() instanceof Scene.Duel duel
        ? arena.actionsIn(typed, duel.arena())
        : List.of(arena.read(typed));
  }

  private String tell(CampaignEvent event) {
    if (event instanceof CampaignEvent.InChess inChess) {
      return CHESS.tell(inChess.event(), audience);
    }
    if (event instanceof CampaignEvent.InFog inFog) {
      return inFog
          .moved()
          .map(moved -> CHESS.tell(moved, audience))
          .orElseGet(() -> words.say("purgatory.in-fog"));
    }
    if (event instanceof CampaignEvent.InDuel inDuel) {
      return arena.tell(inDuel.event());
    }
    if (event instanceof CampaignEvent.ChapterOpened opened) {
      return words.say(
          "purgatory.chapter-opened",
          "number",
          opened.chapter(),
          "title",
          words.text(opened.name()));
    }
    if (event instanceof CampaignEvent.DuelOpened opened) {
      return words.say(
          "purgatory.duel-opened",
          "role",
          role(opened.player().role()),
          "square",
          opened.player().square(),
          "death",
          opened.death());
    }
    if (event instanceof CampaignEvent.Restarted restarted) {
      return restarted.absent().isEmpty()
          ? words.say("purgatory.restarted")
          : words.say("purgatory.restarted.without", "pieces", all(restarted.absent()));
    }
    return event instanceof CampaignEvent.CampaignWon
        ? words.say("purgatory.campaign-won")
        : tellOfDice(event);
  }

  private String tellOfDice(CampaignEvent event) {
    if (event instanceof CampaignEvent.Died died) {
      return words.say("purgatory.died", "piece", one(died.identity()), "square", died.square());
    }
    if (event instanceof CampaignEvent.DiceOffered offered) {
      return words.say("purgatory.dice-offered", "piece", one(offered.offer().identity()));
    }
    if (event instanceof CampaignEvent.DiceRolled rolled) {
      return words.say(
          "purgatory.dice-rolled",
          "faces",
          Joiner.on(" + ").join(rolled.faces()),
          "enough",
          rolled.enough());
    }
    if (event instanceof CampaignEvent.Returned returned) {
      return words.say(
          "purgatory.returned",
          "role",
          role(returned.identity().role()),
          "square",
          returned.square());
    }
    return event instanceof CampaignEvent.Rescued rescued
        ? words.say("purgatory.rescued", "piece", one(rescued.identity()))
        : words.say("purgatory.dice-declined");
  }

  private String fogged(Scene.Fogged scene) {
    return new PieceLetters(words).shown(CampaignText.diagram(scene))
        + "\n"
        + audience.about(scene.toMove().seat(), "purgatory.fog-legend");
  }

  private String all(List<Identity> pieces) {
    return words.list(pieces.stream().map(this::one).toList());
  }

  private String one(Identity piece) {
    return words.say("purgatory.identity", "role", role(piece.role()), "home", piece.home());
  }

  private String role(Role role) {
    return words.say("chess.term." + role);
  }
}
