/**
 * Fishing luck: casts as pure steps, pity, the dial, and the exact analysis of all three.
 *
 * <p>Start at {@code FishingRules}, which compiles a {@code FishingPack}. A cast at a {@code Spot}
 * changes an {@code Angler} and gives a {@code Catch}; {@code Forecast} has its exact odds. The
 * fight for a hooked fish is separate: its state is {@code Dial}, its rules are {@code DialRules},
 * and {@code Hand} is its bot.
 */
@NullMarked
@ValueStyle
package dev.azar.fishing;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
