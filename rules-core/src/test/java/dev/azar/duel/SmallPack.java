package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A pack small enough to work duels out by hand, with a card for each effect. */
final class SmallPack {
  // Monsters. Unless a star is named, both are Mars.
  static final int SQUIRE = 1; // Warrior 1000/800, Mars or Sun
  static final int WHELP = 2; // Dragon 1200/700
  static final int RIDER = 3; // Dragon 2000/1500: SQUIRE + WHELP
  static final int GOLEM = 4; // Rock 500/2000, a wall
  static final int TITAN = 5; // Rock 3000/2500, a giant: RIDER + GOLEM
  static final int DRYAD = 6; // Plant 1000/1000, Jupiter or Neptune
  static final int GOD = 7; // Warrior 9800/4000: the ritual's result
  static final int HEAD = 8; // a piece, 100/100
  static final int TAIL = 9; // a piece, 100/100
  static final int SWORD = 10; // +500 to Warriors and to RIDER
  static final int CROWN = 11; // +1000 to all
  static final int HEAL = 12;
  static final int BURN = 13;
  static final int STORM = 14;
  static final int CRUSH = 15;
  static final int JAR = 16;
  static final int HOLE = 17;
  static final int DUSTER = 18;
  static final int TAUNT = 19;
  static final int CURSE = 20;
  static final int BLESSING = 21;
  static final int LIGHT = 22;
  static final int SWORDS = 23;
  static final int PEAKS = 24;
  static final int RITE = 25; // WHELP + SQUIRE + SQUIRE
  static final int PIT = 26; // up to 1000
  static final int CHASM = 27; // up to 2000
  static final int RUIN = 28;
  static final int DECOY = 29;
  static final int FAN = 30;
  static final int POISON = 31;
  static final int REVERSE = 32;
  static final int BLAZE = 33; // BURN + BURN

  static final int PLAIN = 1;
  static final int SEER = 2; // window 8, sees face-down monsters, home card PEAKS
  static final int MIRROR = 3;

  static final DuelPack PACK = builder().build();

  private SmallPack() {}

  static DuelPack.Builder builder() {
    return new DuelPack.Builder()
        .limits(new DuelLimits(8000, 40, 5, 5, 3, 9999, 500, 2048))
        .addTypes("Warrior", "Dragon", "Rock", "Plant")
        .addStars(ImmutableList.of("Mars", "Jupiter", "Neptune"))
        .addStars(ImmutableList.of("Sun", "Moon", "Venus"))
        .addTerrains(
            new Terrain(
                1,
                "peaks",
                ImmutableList.of("crags"),
                ImmutableList.of("Dragon"),
                ImmutableList.of("Rock"),
                500))
        .cards(cards())
        .addFusionRules(new FusionRule("Warrior", "Dragon", OptionalInt.empty(), "Rider"))
        .addFusions(
            fusion(RIDER, GOLEM, TITAN),
            fusion(BURN, BURN, BLAZE),
            fusion(PIT, PIT, GOLEM),
            fusion(DRYAD, BURN, BLAZE))
        .addEquips(
            new EquipFit(
                "Sword",
                ImmutableList.of("Warrior"),
                ImmutableList.of("Rider"),
                ImmutableList.of()))
        .addEquips(
            new EquipFit(
                "Crown", ImmutableList.of("all"), ImmutableList.of(), ImmutableList.of("Head")))
        .addRituals(new RitualRecipe("Rite", ImmutableList.of("Whelp", "Squire", "Squire"), "God"))
        .addRivals(rival(PLAIN, 100, 0, 0), rival(SEER, 100, 0, 0), rival(MIRROR, 100, 0, 0))
        .pools(IntStream.of(PLAIN, SEER, MIRROR).boxed().flatMap(SmallPack::pools).toList())
        .addStarterDraws(40)
        .starters(
            IntStream.rangeClosed(1, 32)
                .mapToObj(card -> new StarterRow(1, "" + card, 64))
                .toList())
        .scoring(new Scoring(50, 2, -40, 40))
        .addScoreBands(
            new ScoreBand(Counter.FUSIONS, 0, 4),
            new ScoreBand(Counter.FUSIONS, 1, 0),
            new ScoreBand(Counter.LIFE, 8000, 6))
        .addRanks(
            new Rank("TEC", 0, 4, 5, DropTable.TEC),
            new Rank("MID", 30, 0, 1, DropTable.BCD),
            new Rank("POW", 60, 4, 5, DropTable.POW));
  }

  /** Low on life under 2000 and on cards at 10; both depths are 2; it always takes its chances. */
  static Rival rival(int id, int planA, int planB, int planC) {
    ImmutableList<Integer> odds = ImmutableList.of(planA, planB, planC);
    boolean seer = id == SEER;
    return new Rival(
        id,
        "Rival " + id,
        seer ? 8 : 5,
        2000,
        10,
        2,
        2,
        100,
        id == MIRROR ? 0 : 100,
        seer,
        seer ? Optional.of("Peaks") : Optional.empty(),
        odds,
        odds,
        33,
        id == MIRROR);
  }

  /** Decks hold cards 1 to 32 alike. POW drops the Squire, BCD the Whelp, and TEC the Rider. */
  static Stream<PoolRow> pools(int rival) {
    return IntStream.rangeClosed(1, 32)
        .mapToObj(
            card ->
                new PoolRow(
                    rival,
                    "" + card,
                    64,
                    card == SQUIRE ? 2048 : 0,
                    card == WHELP ? 2048 : 0,
                    card == RIDER ? 2048 : 0));
  }

  static Fusion fusion(int first, int second, int result) {
    return new Fusion("" + first, "" + second, Optional.of("" + result));
  }

  private static List<Card> cards() {
    return List.of(
        monster(SQUIRE, "Squire", "Warrior", 1000, 800, "Mars", "Sun"),
        monster(WHELP, "Whelp", "Dragon", 1200, 700, "Mars", "Mars"),
        monster(RIDER, "Rider", "Dragon", 2000, 1500, "Mars", "Mars"),
        monster(GOLEM, "Golem", "Rock", 500, 2000, "Mars", "Mars", Card.Mark.WALL),
        monster(TITAN, "Titan", "Rock", 3000, 2500, "Mars", "Mars", Card.Mark.GIANT),
        monster(DRYAD, "Dryad", "Plant", 1000, 1000, "Jupiter", "Neptune"),
        monster(GOD, "God", "Warrior", 9800, 4000, "Mars", "Mars"),
        monster(HEAD, "Head", "Plant", 100, 100, "Mars", "Mars", Card.Mark.PIECE),
        monster(TAIL, "Tail", "Plant", 100, 100, "Mars", "Mars", Card.Mark.PIECE),
        other(SWORD, "Sword", new CardEffect.Equip(500)),
        other(CROWN, "Crown", new CardEffect.Equip(1000)),
        other(HEAL, "Heal", new CardEffect.Heal(1000)),
        other(BURN, "Burn", new CardEffect.Burn(500)),
        other(STORM, "Storm", new CardEffect.Destroy(Optional.empty(), 0)),
        other(CRUSH, "Crush", new CardEffect.Destroy(Optional.empty(), 1500)),
        other(JAR, "Jar", new CardEffect.Destroy(Optional.of("Dragon"), 0)),
        other(HOLE, "Hole", new CardEffect.ClearField()),
        other(DUSTER, "Duster", new CardEffect.ClearBackRow()),
        other(TAUNT, "Taunt", new CardEffect.ForceAttack()),
        other(CURSE, "Curse", new CardEffect.Curse(500)),
        other(BLESSING, "Blessing", new CardEffect.LiftCurses()),
        other(LIGHT, "Light", new CardEffect.Reveal()),
        other(SWORDS, "Swords", new CardEffect.Swords(4)),
        other(PEAKS, "Peaks", new CardEffect.ChangeTerrain("peaks")),
        other(RITE, "Rite", new CardEffect.Ritual()),
        other(PIT, "Pit", new CardEffect.Snare(OptionalInt.of(1000))),
        other(CHASM, "Chasm", new CardEffect.Snare(OptionalInt.of(2000))),
        other(RUIN, "Ruin", new CardEffect.Snare(OptionalInt.empty())),
        other(DECOY, "Decoy", new CardEffect.Decoy()),
        other(FAN, "Fan", new CardEffect.ReflectBurn()),
        other(POISON, "Poison", new CardEffect.ReverseHeal()),
        other(REVERSE, "Reverse", new CardEffect.ReverseEquip()),
        other(BLAZE, "Blaze", new CardEffect.Burn(2000)));
  }

  static Card monster(
      int id,
      String name,
      String type,
      int attack,
      int defense,
      String star,
      String otherStar,
      Card.Mark... marks) {
    return new Card(
        id,
        name,
        Optional.of(type),
        attack,
        defense,
        ImmutableList.of(star, otherStar),
        ImmutableList.of(),
        ImmutableList.copyOf(marks),
        Optional.empty(),
        Optional.of("0000" + (7000 + id)),
        10 * id,
        Optional.empty());
  }

  static Card other(int id, String name, CardEffect effect) {
    return new Card(
        id,
        name,
        Optional.empty(),
        0,
        0,
        ImmutableList.of(),
        ImmutableList.of(),
        ImmutableList.of(),
        Optional.of(effect),
        Optional.empty(),
        0,
        Optional.empty());
  }
}
