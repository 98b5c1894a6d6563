package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessState;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.kernel.Rng;
import java.util.Optional;

/**
 * Makes up a campaign that fits a view. A view keeps no history, so the campaign is taken to have
 * lost no game so far, and each white piece to be what it looks like.
 */
final class ImaginedCampaigns {
  private ImaginedCampaigns() {}

  static Optional<Campaign> of(CampaignView view, Rng rng) {
    int chapter = view.chapterNumber();
    CampaignSetup setup =
        chapter == 1
            ? new CampaignSetup(Optional.of(view.chapter().start()))
            : CampaignSetup.STANDARD;
    return phase(view, rng).map(phase -> new Campaign(setup, chapter, chapter, phase, rng));
  }

  private static Optional<Phase> phase(CampaignView view, Rng rng) {
    if (view.scene() instanceof Scene.Open open) {
      return Optional.of(playing(view, open.chess(), ImmutableList.of()));
    }
    if (view.scene() instanceof Scene.Fogged fogged) {
      return new ImaginedFog(fogged, position -> goesOn(view, position), rng.draws())
          .board(view.chapter().start())
          .map(position -> playing(view, ChessState.of(position), fogged.taken()));
    }
    ArenaView arena = ((Scene.Duel) view.scene()).arena();
    return Optional.of(
        switch (arena.fate()) {
          case OPEN -> new Phase.Duelling(new Arena(arena, rng), view.dead());
          case WON -> new Phase.Won(arena);
          case CAUGHT, FELL -> new Phase.Rescuing(arena, view.dead());
        });
  }

  /** A game that has ended is seen only while the dice are on offer. */
  private static boolean goesOn(CampaignView view, Position position) {
    return view.offer().isPresent()
        ? returnSquare(view, position).isPresent()
        : ChessState.of(position).ending().isEmpty();
  }

  private static Phase playing(CampaignView view, ChessState chess, ImmutableList<Role> taken) {
    Army army = new Army(Army.of(chess.position()).living(), view.dead());
    return new Phase.Playing(
        chess, army, taken, view.rollsLeft(), returnSquare(view, chess.position()));
  }

  private static Optional<Square> returnSquare(CampaignView view, Position position) {
    return view.offer().flatMap(offer -> Dice.returnSquare(position, offer.identity()));
  }
}
