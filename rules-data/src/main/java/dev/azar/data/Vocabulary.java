package dev.azar.data;

import com.google.common.collect.ImmutableSet;

/**
 * The words of one game that the loader must know in order to read its packs.
 *
 * @param digitKeys the keys whose text is a row of digits, such as a code with leading zeros. A
 *     spreadsheet saves those as numbers, so {@code 70,717,355} and {@code 765901.0} are read as
 *     their digits.
 * @param units the names of what the game counts, which may stand in a table's row of units
 */
public record Vocabulary(ImmutableSet<String> digitKeys, ImmutableSet<String> units) {
  /** No special words: every text is kept as it was written. */
  public static final Vocabulary NONE = new Vocabulary(ImmutableSet.of(), ImmutableSet.of());
}
