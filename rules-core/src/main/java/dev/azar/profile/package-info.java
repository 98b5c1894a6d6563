/** A player's stored data, the lease that lets one server write it, and gifts. */
@NullMarked
@ValueStyle
package dev.azar.profile;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
