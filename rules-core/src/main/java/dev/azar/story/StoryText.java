package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.Card;
import dev.azar.duel.CardText;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelGame;
import dev.azar.duel.Terrain;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Seat;
import dev.azar.kernel.internal.FixedWords;
import java.util.Optional;

/** The story for the calls that take no language. They keep the English of release 0.1.0. */
final class StoryText extends StoryPresenter {
  private static final FixedWords ENGLISH =
      FixedWords.of(
          """
          duel.starchips={count} starchips
          duel.starchips.one=1 starchip
          story.face=Face {encounter}
          story.build=Build your deck; the trunk holds {cards}
          story.save=Save
          story.save.unsaved=Save; you have unsaved progress
          story.buy=buy PASSWORD
          story.shop=You have {starchips}; "moves buy" lists what they buy
          story.record={rival}: won {wins}, lost {losses}
          story.challenge=Free Duel against {rival}
          story.forfeit=Give up this duel
          story.retry=Play that duel again, with a new deal
          story.title=Return to the title and your last save
          story.deck=Deck, {cards} of {size}:
          story.trunk=Trunk:
          story.trunk.empty=The trunk is empty.
          story.workbench=Type remove CARD or add CARD, by number or name, and then done.
          story.your-rival=Your rival
          story.duel-began=Duel against {encounter}.
          story.duel-began.free=Free Duel against {encounter}.
          story.duel-won=You beat {rival} with rank {rank}, and win {starchips} and {card}.
          story.duel-lost=You lose to {rival}.
          story.unlocked={rival} is now open in Free Duel.
          story.bought=You buy {card} for {starchips}.
          story.game-over=Game over.
          story.loaded=You are back at your last save, or at the start if you have none.
          story.saved=Saved.
          story.finished={name} finished the story in {duels} duels.
          """);

  StoryText(Catalog catalog, Campaign campaign, DuelGame duels) {
    super(catalog, campaign, duels, new Audience(ENGLISH, Optional.empty(), ImmutableList.of()));
  }

  @Override
  String drawDuel(Screen.Duelling screen) {
    return duels.draw(screen.duel());
  }

  @Override
  String explainInDuel(DuelAction action, Screen.Duelling screen) {
    return duels.explain(action, screen.duel());
  }

  @Override
  String tellInDuel(DuelEvent event, String rival) {
    return duels.tell(event, Seat.FIRST, rival);
  }

  @Override
  String encounter(Encounter duel) {
    return name(duel.rival())
        + (duel.terrain() == Terrain.NONE
            ? ""
            : " on " + catalog.terrainName(duel.terrain()) + " terrain")
        + (duel.locked() ? ", which always comes back" : "");
  }

  @Override
  String describe(Card card) {
    return new CardText(catalog).describe(card);
  }
}
