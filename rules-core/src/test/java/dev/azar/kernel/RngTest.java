package dev.azar.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RngTest {
  @Property(seed = "1", tries = 100)
  void aCursorIsSplitMix64(@ForAll long key) {
    Draws draws = Rng.of(key).draws();
    SplittableRandom reference = new SplittableRandom(key);

    for (int i = 0; i < 5; i++) {
      assertThat(draws.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Property(seed = "1", tries = 100)
  void aForkFollowsItsDocumentedFormula(@ForAll long key, @ForAll @IntRange(max = 50) int index) {
    // The first output of a SplittableRandom seeded with x - γ is mix(x).
    long mixed = new SplittableRandom((key ^ 0x6A09E667F3BCC908L) - 0x9E3779B97F4A7C15L).nextLong();
    long expected = new SplittableRandom(mixed + 0x9E3779B97F4A7C15L * index).nextLong();

    assertThat(Rng.of(key).fork(index).key()).isEqualTo(expected);
  }

  @Test
  void neighbouringSeedsShareNoTrial() {
    Set<Rng> trials = new HashSet<>();
    LongStream.range(0, 4)
        .forEach(seed -> LongStream.range(0, 5_000).forEach(i -> trials.add(Rng.of(seed).fork(i))));

    assertThat(trials).hasSize(20_000);
  }

  @Test
  void aLabelIsHashedWithSha256() {
    // SHA-256 of "abc" begins ba7816bf8f01cfea (FIPS 180-2), which is read little-endian.
    long hash = Long.reverseBytes(0xba7816bf8f01cfeaL);

    assertThat(Rng.ofText("abc").key()).isEqualTo(mix(hash ^ 0xBB67AE8584CAA73BL));
    assertThat(Rng.of(5).fork(Rng.label("abc")).key())
        .isEqualTo(mix(mix(5 ^ 0xBB67AE8584CAA73BL) + hash));
  }

  @Test
  void aServersSeedIsHmacSha256OfTheMatchId() {
    // Test case 2 of RFC 4231 begins 5bdcc146bf60754e.
    Rng seed = Rng.fromSecret("Jefe".getBytes(UTF_8), "what do ya want for nothing?");

    assertThat(seed.key()).isEqualTo(Long.reverseBytes(0x5bdcc146bf60754eL));
  }

  @Test
  void aSeedIsANumberIfItCanBeAndElseText() {
    assertThat(Rng.parse("-42")).isEqualTo(Rng.of(-42));
    assertThat(Rng.parse("9999999999999999999")).isEqualTo(Rng.ofText("9999999999999999999"));
    assertThat(Rng.parse("lucky")).isEqualTo(Rng.ofText("lucky"));
  }

  @Test
  void aBoundedDrawIsUnbiasedWhereAPlainMultiplicationWouldNotBe() {
    // Without rejection, results that are 2 modulo 3 would come a quarter of the time, not a third.
    Draws draws = Rng.of(1).draws();

    long twos = IntStream.range(0, 30_000).filter(i -> draws.below(3 << 29) % 3 == 2).count();

    assertThat(twos).isCloseTo(10_000, within(269L));
  }

  @Test
  void aRangeIncludesBothEnds() {
    Draws draws = Rng.of(1).draws();

    assertThat(IntStream.range(0, 200).map(i -> draws.between(-1, 1)).distinct())
        .containsExactlyInAnyOrder(-1, 0, 1);
  }

  @Test
  void aChanceOfNoneNeverComesAndOneOfAllAlwaysDoes() {
    Draws draws = Rng.of(1).draws();

    assertThat(IntStream.range(0, 2_000)).noneMatch(i -> draws.percent(0) || draws.ppm(0));
    assertThat(IntStream.range(0, 2_000)).allMatch(i -> draws.percent(100) && draws.ppm(1_000_000));
  }

  @Test
  void aShuffleGivesEveryOrderAsOften() {
    Draws draws = Rng.of(1).draws();

    Map<List<Integer>, Long> orders =
        Stream.generate(() -> draws.shuffled(List.of(1, 2, 3)))
            .limit(6_000)
            .collect(Collectors.groupingBy(order -> order, Collectors.counting()));

    assertThat(orders)
        .hasSize(6)
        .allSatisfy((order, count) -> assertThat(count).isCloseTo(1_000, within(109L)));
  }

  @Test
  void thereIsNoDrawFromNothingAndNoSeedFromAnEmptySecret() {
    Draws draws = Rng.of(1).draws();

    assertThatIllegalArgumentException().isThrownBy(() -> draws.below(0));
    assertThatIllegalArgumentException().isThrownBy(() -> draws.between(1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> draws.pick(List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> Rng.fromSecret(new byte[0], "match-1"));
  }

  @Test
  void aChanceComesUpWhenTheRollIsBelowIt() {
    // The roll is the top 32 bits of the next output, as a fraction of the bound.
    long bits = new SplittableRandom(1).nextLong() >>> 32;
    int ofAHundred = (int) (bits * 100 >>> 32);
    int ofAMillion = (int) (bits * 1_000_000 >>> 32);

    assertThat(Rng.of(1).draws().percent(ofAHundred)).isFalse();
    assertThat(Rng.of(1).draws().percent(ofAHundred + 1)).isTrue();
    assertThat(Rng.of(1).draws().ppm(ofAMillion)).isFalse();
    assertThat(Rng.of(1).draws().ppm(ofAMillion + 1)).isTrue();
  }

  private static long mix(long bits) {
    return new SplittableRandom(bits - 0x9E3779B97F4A7C15L).nextLong();
  }
}
