/**
 * The creature fight's pack and registration. The rules are in the package {@code
 * dev.azar.coliseum}.
 *
 * <p>Start with {@link dev.azar.data.coliseum.FightPlugin}, which turns options such as a {@code
 * LevelPair} into two teams. {@code ColiseumPackType} loads the fight's part of a Limbo pack.
 */
@NullMarked
@ValueStyle
package dev.azar.data.coliseum;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
