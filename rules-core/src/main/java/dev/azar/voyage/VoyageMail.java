package dev.azar.voyage;

import dev.azar.quest.Gift;
import dev.azar.season.Board;
import dev.azar.season.SeasonResult;

/** What waits in a player's mailbox. */
public sealed interface VoyageMail {
  /** The prize for a place on a board, from 1. */
  record Winnings(Board board, int place, int coins) implements VoyageMail {
    /** The mail that pays a prize. Send it under the prize's id, so that it is paid once. */
    public static Winnings of(SeasonResult.Prize prize) {
      return new Winnings(prize.board(), prize.place(), prize.coins());
    }
  }

  /** Coins, bait or an item from someone. What it costs them is the host's affair. */
  record Present(String from, Gift gift) implements VoyageMail {}
}
