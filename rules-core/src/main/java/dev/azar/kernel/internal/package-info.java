/** The workings of the tree search. Nothing here is API. */
@NullMarked
package dev.azar.kernel.internal;

import org.jspecify.annotations.NullMarked;
