/** Derives JSON Schema from the records of a game or a world. Start at {@code Schemas}. */
@NullMarked
package dev.azar.sim.internal.schema;

import org.jspecify.annotations.NullMarked;
