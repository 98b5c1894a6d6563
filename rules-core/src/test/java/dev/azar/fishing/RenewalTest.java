package dev.azar.fishing;

import static dev.azar.fishing.Fishing.COVE;
import static dev.azar.fishing.Fishing.PACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the closed form to a brute force over every state of the meters, in packs small enough for
 * one.
 */
class RenewalTest {
  @ParameterizedTest
  @CsvSource({
    "200000, 90000, 70000, 2000000, 90000, 1",
    "200000, 90000, 70000, 2000000, 90000, 30",
    "200000, 90000, 70000, 2000000, 0, 100",
    "100000, 50000, 20000, 300000, 600000, 150",
    "600000, 300000, 100000, 1000000, 10, 40",
    "1, 1, 150000, 1, 500000, 7"
  })
  void theRatesOverSoManyCastsEqualThoseOfEveryPathSummed(
      int epic, int legendary, int mythic, int full, int junk, int casts) {
    FishingPack pack =
        new FishingPack.Builder()
            .from(PACK)
            .rarityLadder(List.of(new RarityRung(0, 0, 0, epic, legendary, mythic)))
            .pity(new Pity(true, full))
            .bites(new Bites(junk, 0))
            .build();
    Forecast forecast = new FishingRules(pack).spot(COVE, Gear.of(1, 1)).forecast(casts);

    double[] expected =
        bruteForce(
            new int[] {1_000_000, epic + legendary + mythic, legendary + mythic, mythic, 0},
            full,
            junk / 1e6,
            casts);

    assertThat(
            Stream.of(Rarity.COMMON, Rarity.EPIC, Rarity.LEGENDARY, Rarity.MYTHIC)
                .mapToDouble(forecast::perFish)
                .toArray())
        .containsExactly(expected, within(1e-12));
  }

  /**
   * Levels are 0 for common, then the three with meters; orBetter has the odds of each level or
   * better.
   */
  private static double[] bruteForce(int[] orBetter, int full, double junk, int casts) {
    double[] shares = new double[4];
    Map<List<Integer>, Double> states = Map.of(List.of(0, 0, 0), 1.0);
    for (int cast = 0; cast < casts; cast++) {
      Map<List<Integer>, Double> next = new LinkedHashMap<>();
      states.forEach(
          (meters, chance) -> {
            next.merge(meters, chance * junk, Double::sum);
            int[] charged =
                IntStream.range(0, 3).map(i -> meters.get(i) + orBetter[i + 1]).toArray();
            int owed =
                IntStream.rangeClosed(1, 3)
                    .filter(level -> charged[level - 1] >= full)
                    .max()
                    .orElse(0);
            for (int natural = 0; natural < 4; natural++) {
              int got = Math.max(natural, owed);
              double ofFish = chance * (orBetter[natural] - orBetter[natural + 1]) / 1e6;
              shares[got] += ofFish / casts;
              next.merge(
                  IntStream.range(0, 3).mapToObj(i -> i < got ? 0 : charged[i]).toList(),
                  ofFish * (1 - junk),
                  Double::sum);
            }
          });
      states = next;
    }
    return shares;
  }
}
