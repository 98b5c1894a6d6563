/** Stores a live match. */
@NullMarked
package dev.azar.data.live;

import org.jspecify.annotations.NullMarked;
