package com.example.referee;

import dev.azar.story.CardCollection;
import dev.azar.story.Reward;
import java.util.UUID;

/**
 * A player of single duels. The id is also their password, so only they are told it.
 *
 * @param reached the last rival that they may challenge
 */
record Account(UUID id, String name, CardCollection cards, int reached) {
  Account afterBeating(int rival, Reward reward) {
    return new Account(id, name, cards.plus(reward), Math.max(reached, rival + 1));
  }
}
