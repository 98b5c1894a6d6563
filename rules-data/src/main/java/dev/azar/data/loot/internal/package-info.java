/**
 * Registers the game {@code loot}, with the options that say what is pulled for. None of it is API.
 */
@NullMarked
package dev.azar.data.loot.internal;

import org.jspecify.annotations.NullMarked;
