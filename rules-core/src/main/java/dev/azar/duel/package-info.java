/**
 * Monster duels: the cards, the rules, the rivals and the bots.
 *
 * <p>Start at {@code DuelRules}. A step asks {@code Legality} whether a {@code DuelAction} is
 * allowed, copies the {@code Duel} into a mutable {@code DuelDraft}, and hands that to one of the
 * rules below.
 *
 * <ul>
 *   <li>State: {@code Duel} holds two of {@code Side}, each with {@code Cards} and a {@code Field}.
 *       A {@code Row} of the field packs each card into an int, as {@code Zone} describes.
 *   <li>Rules: {@code TurnStart}, {@code CardPlays}, {@code Chain}, {@code Magic}, {@code Rituals},
 *       {@code Traps}, {@code Battle} and, at the end, {@code VictoryScore}. {@code Decks} checks
 *       and deals decks.
 *   <li>Pack: {@code DuelPack} lists the files, with a record for each kind of row. {@code Catalog}
 *       compiles them into {@code CardFacts}, {@code Recipes}, {@code Pools} and {@code
 *       ScoreTable}.
 *   <li>Secrets: {@code Visibility} makes each seat's {@code DuelView}.
 *   <li>Bots: {@code RivalProgram} plays every rival. The player's are {@code GreedyDuelBot},
 *       {@code TecBot} and {@code RolloutBot}. They share {@code BotView}, {@code BestChain} and
 *       {@code Tactics}. {@code WholeTurn} plays their turns without the small steps.
 *   <li>The expert: {@code ExpertPlay} and {@code ExpertField} choose by {@code Forecast}, {@code
 *       HandWorth} and {@code SpellWorth}, with the numbers in {@code ExpertWeight}. {@code
 *       ExpertSearchBot} tries its choices in {@code Rollouts}.
 *   <li>The console's rival: {@code ConsolePlay} and {@code ConsolePlans} choose its play, and
 *       {@code ConsoleField} and {@code ConsoleBackRow} the rest of its turn. The look-alike's play
 *       is in {@code RivalPlay}.
 *   <li>Text: {@code ActionText}, {@code EventText} and {@code ViewText}, which {@code DuelGame}
 *       offers to the tools.
 * </ul>
 */
@NullMarked
@ValueStyle
package dev.azar.duel;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
