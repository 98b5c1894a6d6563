package dev.azar.purgatory;

import dev.azar.chess.Move;

/** What a seat does in the campaign. Each {@code toString()} is the action's id. */
public sealed interface CampaignAction {
  /** A move, in chess or in the duel. */
  record Play(Move move) implements CampaignAction {
    @Override
    public String toString() {
      return move.toString();
    }
  }

  /** No move, for a piece that has none in the duel. */
  record Pass() implements CampaignAction {
    @Override
    public String toString() {
      return "pass";
    }
  }

  /** Takes the dice on offer. */
  record Roll() implements CampaignAction {
    @Override
    public String toString() {
      return "roll";
    }
  }

  /** Leaves the dice on offer, which uses up no roll. */
  record Decline() implements CampaignAction {
    @Override
    public String toString() {
      return "decline";
    }
  }
}
