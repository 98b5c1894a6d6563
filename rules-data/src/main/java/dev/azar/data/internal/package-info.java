/** Text decoding and the Jackson set-up that {@code dev.azar.data} uses. None of it is API. */
@NullMarked
package dev.azar.data.internal;

import org.jspecify.annotations.NullMarked;
