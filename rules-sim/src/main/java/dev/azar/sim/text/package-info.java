/** Numbers, tables and users' text as the command line prints them, the same in every locale. */
@NullMarked
@ValueStyle
package dev.azar.sim.text;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
