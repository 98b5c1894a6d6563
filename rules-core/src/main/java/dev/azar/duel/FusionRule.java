package dev.azar.duel;

import java.util.OptionalInt;

/**
 * A row of {@code fusion-rules.csv}: a monster of the first group and one of the second, each with
 * printed ATK below the bound, give the result. Where several rules fit a pair, the one with the
 * lowest bound applies, and then the earliest.
 *
 * @param first a type or a tag
 * @param second a type or a tag
 * @param below the bound; if it is left out, the result's ATK
 */
public record FusionRule(String first, String second, OptionalInt below, String result) {}
