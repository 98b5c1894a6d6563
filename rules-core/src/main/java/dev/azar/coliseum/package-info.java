/**
 * The creature fight of the Coliseum: two teams, with choices made at once and in secret.
 *
 * <p>Start with {@link dev.azar.coliseum.FightRules}, which collects each seat's {@code
 * FightAction}.
 *
 * <ul>
 *   <li>State: a {@code Fight} has one {@code Corner} of {@code Creature}s for each seat, and
 *       {@code FightView} is what a seat may see. It starts from a {@code FightSetup}.
 *   <li>Rules: once the choices are in, {@code FightDraft} plays the turn out on a mutable copy. A
 *       {@code Bestiary} says which creatures can exist, and {@code PackBestiary} works out their
 *       figures.
 *   <li>Bots: {@code StrongestMoveBot}. {@code FightGame} lists the bots and names the actions.
 *   <li>Text: {@code FightText}.
 *   <li>Pack: {@code ColiseumPack}, with its {@code FightSettings}. {@code CrossReferences} checks
 *       its tables.
 * </ul>
 */
@NullMarked
@ValueStyle
package dev.azar.coliseum;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
