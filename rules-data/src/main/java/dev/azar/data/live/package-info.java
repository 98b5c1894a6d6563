/** Stores a live match, and registers it as the world {@code live}. */
@NullMarked
package dev.azar.data.live;

import org.jspecify.annotations.NullMarked;
