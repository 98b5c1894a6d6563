/** Profiles as stored text, their migrations, and the changes that keep a client's copy in step. */
@NullMarked
@ValueStyle
package dev.azar.data.profile;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
