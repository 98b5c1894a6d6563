/** Registers a live match as the world {@code live}. None of it is API. */
@NullMarked
package dev.azar.data.live.internal;

import org.jspecify.annotations.NullMarked;
