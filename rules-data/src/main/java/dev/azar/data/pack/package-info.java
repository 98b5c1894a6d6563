/**
 * Loads packs, and every other file that people write by hand.
 *
 * <p>Start at {@code Packs}. A game declares a {@code PackType}, and a user makes a {@code
 * PackChoice}. {@code PackFiles} finds the files, {@code PackTree} merges them, and {@code
 * dev.azar.data.reader.internal} turns them into records. {@code Documents} reads one file in the
 * same way. To add a value to a pack, add it with a default to the type's content class; the loader
 * needs no change.
 */
@NullMarked
@ValueStyle
package dev.azar.data.pack;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
