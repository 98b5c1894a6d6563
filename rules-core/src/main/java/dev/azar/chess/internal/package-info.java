/** What the games that are built on chess share with it. It is not API. */
@NullMarked
package dev.azar.chess.internal;

import org.jspecify.annotations.NullMarked;
