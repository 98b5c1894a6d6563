/**
 * Finds the versions of embedded packs. Users name them in a {@code PackChoice}; this is not API.
 */
@NullMarked
package dev.azar.data.pack.internal;

import org.jspecify.annotations.NullMarked;
