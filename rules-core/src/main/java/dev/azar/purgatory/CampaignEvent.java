package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessEvent;
import dev.azar.chess.Square;
import java.util.Optional;

/** What happens in the campaign. */
public sealed interface CampaignEvent {
  /** A game of chess begins. */
  record ChapterOpened(int chapter, String name) implements CampaignEvent {}

  /** Something happened on the chess board. */
  record InChess(ChessEvent event) implements CampaignEvent {}

  /** Black moved where the fog hides it. White is shown the event with no move in it. */
  record InFog(Optional<ChessEvent.Moved> moved) implements CampaignEvent {}

  /** A white piece was captured on this square. */
  record Died(Identity identity, Square square) implements CampaignEvent {}

  /** The dice are on offer. */
  record DiceOffered(Offer offer) implements CampaignEvent {}

  /** The player left the dice. */
  record DiceDeclined() implements CampaignEvent {}

  /** The dice showed these faces, which were enough or not. */
  record DiceRolled(ImmutableList<Integer> faces, boolean enough) implements CampaignEvent {}

  /** A captured piece is back in the game. */
  record Returned(Identity identity, Square square) implements CampaignEvent {}

  /** White's mate opened the duel. */
  record DuelOpened(Champion player, Square death) implements CampaignEvent {}

  /** Something happened in the duel. */
  record InDuel(ArenaEvent event) implements CampaignEvent {}

  /** After a lost duel, this piece will be on the first board after all. */
  record Rescued(Identity identity) implements CampaignEvent {}

  /** The campaign goes back to chapter 1, for one game without these. */
  record Restarted(ImmutableList<Identity> absent) implements CampaignEvent {}

  /** Death is beaten in the last chapter. */
  record CampaignWon() implements CampaignEvent {}
}
