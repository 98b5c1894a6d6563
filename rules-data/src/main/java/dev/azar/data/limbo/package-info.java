/**
 * Limbo's pack, registration and saves. The rules are in the package {@code dev.azar.limbo}.
 *
 * <p>A host starts with {@link dev.azar.data.limbo.LimboPackType}, which loads the pack, and saves
 * the world with {@code LimboFile}. {@code LimboPlugin} registers the world for the command line.
 */
@NullMarked
@ValueStyle
package dev.azar.data.limbo;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
