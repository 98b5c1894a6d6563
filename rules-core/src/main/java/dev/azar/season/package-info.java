/**
 * Seasons and their leaderboards, as plain functions that servers run without coordinating.
 *
 * <p>Start at {@code SeasonRules}. It adds each {@code Haul} to a player's {@code Counters}, and
 * closes a season into a {@code SeasonResult}.
 */
@NullMarked
@ValueStyle
package dev.azar.season;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
