package dev.azar.duel;

import com.google.common.collect.ImmutableList;

/**
 * A row of {@code equips.csv}: monsters that an equip fits. An equip may have several rows.
 *
 * @param groups types and tags, or {@code all}
 * @param cards further monsters
 * @param except monsters that this row leaves out
 */
public record EquipFit(
    String equip,
    ImmutableList<String> groups,
    ImmutableList<String> cards,
    ImmutableList<String> except) {}
