/**
 * Numbers, tables and users' text as the command line prints them, the same in every locale.
 *
 * <p>{@code Figures} writes numbers, {@code TextTable} aligns columns, {@code JsonText} lays out
 * JSON, and {@code Plain} keeps text harmless in a terminal or a spreadsheet.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.text;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
