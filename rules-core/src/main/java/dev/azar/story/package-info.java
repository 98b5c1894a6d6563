/**
 * The duel story: the campaign, Free Duel, saves, the referee of online duels, and the ranking.
 *
 * <p>Start at {@code StoryRules}, which steps a {@code Story} through {@code ScriptSteps}, {@code
 * StoryDuels} and {@code Trunk}. {@code Progress} is what a save holds, and {@code Campaign} is the
 * compiled script. {@code StoryBot} plays it, and {@code StoryPresenter} draws it. For online
 * duels, start at {@code Referee}: it issues a {@code Ticket}, which a client plays as a {@code
 * TicketDuel}. For the whole story online, start at {@code StoryReferee}, whose client is an {@code
 * OnlineStory}.
 */
@NullMarked
@ValueStyle
package dev.azar.story;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
