/**
 * The pack and the stored state of loot tables. The rules are in the package {@code dev.azar.loot}.
 *
 * <p>Start with {@link dev.azar.data.loot.LootPackType}, which loads a table. {@code LuckFile}
 * stores a player.
 */
@NullMarked
@ValueStyle
package dev.azar.data.loot;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
