/** Registers the world {@code voyage}. None of it is API. */
@NullMarked
package dev.azar.data.voyage.internal;

import org.jspecify.annotations.NullMarked;
