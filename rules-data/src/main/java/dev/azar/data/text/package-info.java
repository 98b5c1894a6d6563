/**
 * The catalogue of all that a player reads, in any language.
 *
 * <p>Start at {@code Language}, which a host hands to {@code Match.in}. A {@code TextFile} is a
 * table of keys with a column for each language. Those that ship with Azar, or with your own game,
 * are the resources under {@code azar/texts}. {@code Translations} writes a file for a translator
 * and checks what comes back. Only this package uses ICU4J.
 */
@NullMarked
package dev.azar.data.text;

import org.jspecify.annotations.NullMarked;
