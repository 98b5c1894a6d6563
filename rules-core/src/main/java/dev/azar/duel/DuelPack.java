package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;

/**
 * Every card, rival and number of the monster duels. A pack's folder holds these files, and each
 * row type names its columns. Wherever a cell means a card, it takes the card's number or its name.
 * A cell lists several values with {@code |}.
 *
 * <pre>
 * pack.yaml         format: 1, game: duel, name, version, and
 *                   types: [Dragon, Warrior, ...]
 *                   stars: [[Mars, Jupiter, ...], [Mercury, Sun, Moon, Venus]]
 *                   limits: {life: 8000, deck: 40, ...}
 *                   scoring: {base: 50, life: 2, deckOut: -40, exodia: 40}
 *                   starterDraws: [16, 16, 4, 1, 1, 1, 1]
 *                   consoleRules: false
 * cards.csv         id,name,type,attack,defense,stars,tags,marks,password,cost,text,
 *                   effect.kind,effect.amount,effect.attack,effect.type,effect.terrain
 * fusion-rules.csv  first,second,below,result
 * fusions.csv       first,second,result
 * equips.csv        equip,groups,cards,except
 * rituals.csv       ritual,materials,result
 * terrains.csv      id,name,aliases,helps,hinders,amount
 * rivals.csv        id,name,window,lowLp,lowDeck,comboDepth,improveDepth,spellPercent,
 *                   blindAttackPercent,seesFaceDown,homeCard,planOddsDominant,
 *                   planOddsOtherwise,patientDeck,copiesDeck,aliases
 * pools.csv         rival,card,deck,pow,bcd,tec
 * starters.csv      table,card,weight
 * score-bands.csv   counter,from,value
 * ranks.csv         name,from,grade,starchips,table
 * </pre>
 */
@Value.Immutable
public interface DuelPack {
  /** The sizes and caps of a duel. */
  DuelLimits limits();

  /**
   * Whether duels go as on the console: its own program plays the rivals, and a single card may be
   * played face-down onto an occupied zone. Without this, a look-alike plays the rivals.
   */
  @Value.Default
  default boolean consoleRules() {
    return false;
  }

  /** The monster types. */
  ImmutableList<String> types();

  /** The guardian stars in cycles: each beats the next, and the last beats the first. */
  ImmutableList<ImmutableList<String>> stars();

  /** The terrains. Terrain 0, which is none, has no row. */
  ImmutableList<Terrain> terrains();

  /** The cards. */
  ImmutableList<Card> cards();

  /** Fusions by type. */
  ImmutableList<FusionRule> fusionRules();

  /** Fusions of two named cards, which beat the rules. */
  ImmutableList<Fusion> fusions();

  /** Which monsters each equip fits. */
  ImmutableList<EquipFit> equips();

  /** The recipe of each ritual card. */
  ImmutableList<RitualRecipe> rituals();

  /** The rivals and their personalities. */
  ImmutableList<Rival> rivals();

  /** Each rival's deck table and three drop tables. */
  ImmutableList<PoolRow> pools();

  /** How many cards a starter deck takes from table 1, from table 2, and so on. */
  ImmutableList<Integer> starterDraws();

  /** The starter tables. */
  ImmutableList<StarterRow> starters();

  /** The score that a win starts from, and what its ending adds. */
  Scoring scoring();

  /** What each of the winner's counters adds to the score. */
  ImmutableList<ScoreBand> scoreBands();

  /** The ranks, by rising score. */
  ImmutableList<Rank> ranks();

  /** The pack compiled for look-up, once. */
  @Value.Lazy
  default Catalog catalog() {
    return new Catalog(this);
  }

  /** Checks the pack as it is built, by compiling it. */
  @Value.Check
  default void check() {
    catalog();
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableDuelPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
