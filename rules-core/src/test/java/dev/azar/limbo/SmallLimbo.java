package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.ColiseumPack;
import dev.azar.coliseum.CreatureMove;
import dev.azar.coliseum.CreatureSpecies;
import dev.azar.coliseum.CreatureType;
import dev.azar.coliseum.FightSettings;
import java.util.Optional;

/** A Limbo pack built in code: the numbers of the original design, four species and a few lines. */
final class SmallLimbo {
  private static final ColiseumPack COLISEUM =
      new ColiseumPack.Builder()
          .fight(
              new FightSettings.Builder()
                  .maxLevel(100)
                  .levelOffset(10)
                  .hpDivisor(25)
                  .damageDivisor(75)
                  .lowestRoll(85)
                  .strongPercent(150)
                  .weakPercent(60)
                  .knownMoves(4)
                  .poisonPercent(12)
                  .wakePercent(40)
                  .paralysisPercent(25)
                  .paralysedSpeedPercent(50)
                  .lastResortPower(40)
                  .lastResortCostPercent(25)
                  .lastResortFromTurn(60)
                  .addLearnLevels(1, 1, 8)
                  .build())
          .addTypes(new CreatureType("plain", ImmutableList.of(), ImmutableList.of()))
          .addMoves(move("Shove", 40, 100), move("Jab", 45, 100), move("Maul", 60, 95))
          .addSpecies(
              species("Wickling", 54, 76),
              species("Urnback", 66, 32),
              species("Wreathling", 60, 58),
              species("Vanecrow", 58, 66))
          .build();
  private static final QueueSettings QUEUE =
      new QueueSettings.Builder()
          .fromCircle(2)
          .reach(1)
          .levels(5)
          .percent(20)
          .turnSeconds(30)
          .spectreSeconds(40)
          .spectreReach(2)
          .spectreTeam(2)
          .pay(60)
          .spectrePay(30)
          .build();
  private static final TextRules TEXT =
      new TextRules.Builder()
          .longestSent(400)
          .longestKept(120)
          .shortest(2)
          .shortestName(3)
          .longestName(16)
          .longestRun(3)
          .capitals(8)
          .codePoints(16)
          .addEndings("com", "net")
          .addBlacklist("culo", "coño", "scam")
          .build();
  private static final LimboLines LINES =
      new LimboLines.Builder()
          .defaultEpitaph("I came this far, and no farther.")
          .addVoices("Down.", "Rest.", "Put it down.", "It was quiet.")
          .voiceSignature("An ownerless voice")
          .voiceNotice("Nobody is behind these words.")
          .soulEpitaph("It fell beside {name} in circle {circle}.")
          .addOrphanEpitaphs("It was here first.", "No hand fed it.", "It waits.")
          .orphanSignature("Nobody")
          .addSpectreNames("A Shade", "The Unremembered", "A Shape")
          .build();
  static final LimboPack PACK =
      new LimboPack.Builder()
          .coliseum(COLISEUM)
          .circles(9)
          .partySize(6)
          .activeSeconds(600)
          .recentDeathSeconds(3600)
          .sessionDays(30)
          .echoReach(1)
          .echoRoll(999)
          .soulReach(2)
          .restReward(25)
          .leaderboardDefault(50)
          .leaderboardMost(100)
          .nodes(new NodeWeights(7, 6, 12, 5, 82))
          .queue(QUEUE)
          .putPerMinute(RateLimit.REQUESTS, 120)
          .putPerMinute(RateLimit.THANKS, 20)
          .putPerMinute(RateLimit.EPITAPHS, 5)
          .putPerMinute(RateLimit.QUEUE, 6)
          .text(TEXT)
          .lines(LINES)
          .build();

  private SmallLimbo() {}

  private static CreatureMove move(String name, int power, int accuracy) {
    return new CreatureMove(name, "plain", power, accuracy, 15, Optional.empty(), 100);
  }

  private static CreatureSpecies species(String name, int hp, int speed) {
    return new CreatureSpecies(
        name, "plain", hp, 60, 60, speed, ImmutableList.of("Shove", "Jab", "Maul"));
  }
}
