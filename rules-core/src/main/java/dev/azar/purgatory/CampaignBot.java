package dev.azar.purgatory;

import com.google.common.collect.Lists;
import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.SearchBot;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Rng;
import java.util.List;

/**
 * Plays either seat of the campaign. As Black it has the chapter's strength. As White it plays
 * chess by search, always takes the dice, and leaves the duel to the bot that it is named after.
 */
record CampaignBot(Bot<ArenaView, ArenaAction> duellist)
    implements Bot<CampaignView, CampaignAction> {
  private static final SearchBot WHITE = new SearchBot(2_000);

  @Override
  public CampaignAction choose(CampaignView view, List<CampaignAction> legal, Rng rng) {
    if (view.offer().isPresent()) {
      return new CampaignAction.Roll();
    }
    if (view.scene() instanceof Scene.Duel duel) {
      return CampaignRules.fromDuel(
          duellist.choose(duel.arena(), ArenaMoves.legal(duel.arena()), rng));
    }
    List<Move> moves = Lists.transform(legal, action -> ((CampaignAction.Play) action).move());
    if (view.scene() instanceof Scene.Open open) {
      SearchBot bot =
          open.chess().position().toMove() == Color.WHITE
              ? WHITE
              : new SearchBot(view.chapter().blackNodes());
      return new CampaignAction.Play(bot.choose(open.chess(), moves, rng));
    }
    return new CampaignAction.Play(
        new FogBot(view.chapter().start(), (Scene.Fogged) view.scene()).choose(moves, rng));
  }
}
