package dev.azar.duel;

import java.util.OptionalInt;

/**
 * A card on the field. In the back row only its number and its facing mean anything.
 *
 * @param card empty if the viewer cannot see it
 * @param star 0 or 1, its place among the card's two stars; 0 if the viewer cannot see it
 * @param spent whether it has attacked in its owner's latest turn
 * @param modifier what equips and curses add to both its ATK and its DEF
 */
public record Placed(
    OptionalInt card, int star, boolean defending, boolean faceDown, boolean spent, int modifier) {}
