package dev.azar.fishing;

import static dev.azar.fishing.Fishing.COVE;
import static dev.azar.fishing.Fishing.RULES;
import static dev.azar.fishing.Fishing.fish;
import static dev.azar.fishing.Fishing.spot;
import static dev.azar.fishing.Fishing.stocked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LuckTest {
  @Test
  void luckAddsTheBoatAndUpToFourFriendsBeforeItMultiplies() {
    Gear gear = Gear.of(2, 2).withBoat(true);

    assertThat(luck(gear.withFriends(3))).isEqualTo(276); // (160 + 40 + 30) × 1.2
    assertThat(luck(gear.withFriends(9).times(150))).isEqualTo(432); // (160 + 40 + 40) × 1.2 × 1.5
  }

  @Test
  void luckIsRoundedOnceSoTheOrderOfMultipliersCannotMatter() {
    // 362.5 × 2 × 0.33 = 239.25, where rounding after each would give 238.
    assertThat(luck(Gear.of(3, 3).times(200).times(33))).isEqualTo(239);
    assertThat(luck(Gear.of(3, 3).times(33).times(200))).isEqualTo(239);
  }

  @Test
  void hugeMultipliersReachTheTopRungAndDoNotOverflow() {
    Gear gear = Gear.of(5, 5).times(1_000_000).times(1_000_000).times(1_000_000).times(1_000_000);

    assertThat(RULES.spot(COVE, gear).odds().of(Rarity.MYTHIC)).isEqualTo(7000);
  }

  @Test
  void laddersAreLinearBetweenRungsRoundedDownAndFlatBeyond() {
    assertThat(Rarity.ALL.stream().map(RULES.odds(362)::of))
        .containsExactly(505_462, 296_200, 140_500, 47_440, 9_050, 1_348);
    assertThat(RULES.odds(101).of(Mutation.SHINY)).isEqualTo(20_066);
    assertThat(RULES.odds(801).of(Rarity.MYTHIC)).isEqualTo(3_204);
    assertThat(RULES.odds(0).of(Rarity.RARE)).isEqualTo(70_000);
    assertThat(RULES.odds(5000).of(Mutation.GOLDEN)).isEqualTo(12_000);
  }

  @Property(seed = "1", tries = 500)
  void oddsAlwaysSumToAMillion(@ForAll @IntRange(max = 2000) int luck) {
    Odds odds = RULES.odds(luck);

    assertThat(Rarity.ALL.stream().mapToInt(odds::of).sum()).isEqualTo(1_000_000);
    assertThat(Arrays.stream(Mutation.values()).mapToInt(odds::of).sum()).isEqualTo(1_000_000);
    assertThat(Rarity.ALL).allMatch(rarity -> odds.of(rarity) > 0);
  }

  @Test
  void moreLuckNeverLowersTheOddsOfARarityOrBetter() {
    for (Rarity rarity : Rarity.ALL) {
      assertThat(IntStream.rangeClosed(0, 1700).map(luck -> RULES.odds(luck).orBetter(rarity)))
          .isSorted();
    }
  }

  @Test
  void aLittleMoreLuckChangesFewCastsAndWorsensNone() {
    FishingRules rules = new FishingRules(SmallWaters.withoutPity());
    List<Rarity> before = rarities(rules.spot(COVE, Gear.of(1, 1)), 50_000);
    List<Rarity> after = rarities(rules.spot(COVE, Gear.of(1, 1).times(105)), 50_000);

    List<Integer> changed =
        IntStream.range(0, before.size())
            .filter(i -> before.get(i) != after.get(i))
            .boxed()
            .toList();

    // The five boundaries move by 7,050 parts in a million in all.
    assertThat(changed)
        .hasSizeBetween(260, 385)
        .allMatch(i -> after.get(i).isAtLeast(before.get(i)));
  }

  @Property(seed = "1", tries = 20)
  void postedOddsSumToAMillion(@ForAll @IntRange(min = 50, max = 1700) int luck) {
    PostedOdds posted = RULES.spot(COVE, Gear.of(1, 1).times(luck)).forecast().posted(Meters.EMPTY);

    assertThat(posted.rarities().stream().mapToInt(PostedOdds.Line::withPityPpm).sum())
        .isEqualTo(1_000_000);
  }

  @Test
  void postedOddsTellWhatPityAddsAndPromises() {
    PostedOdds posted = spot(1, 1).forecast().posted(new Meters(0, 0, 1_999_000));

    assertThat(posted.rarities().get(5))
        .isEqualTo(new PostedOdds.Line(Rarity.MYTHIC, 300, 347, OptionalInt.of(4)));
    assertThat(posted.rarities().get(3).promisedWithin()).hasValue(4);
  }

  @Test
  void friendsCannotBeNegativeNorAMultiplierNothing() {
    assertThatThrownBy(() -> Gear.of(1, 1).withFriends(-1))
        .hasMessage("friends: must be 0 or more, but is -1.");
    assertThatThrownBy(() -> Gear.of(1, 1).times(0)).hasMessageStartingWith("multiplier: must be");
  }

  @Test
  void commonTakesWhatARungLeaves() {
    assertThat(Rarity.ALL.stream().map(new RarityRung(0, 50, 40, 30, 20, 10)::ppm))
        .containsExactly(999_850, 50, 40, 30, 20, 10);
  }

  private static int luck(Gear gear) {
    return RULES.spot(COVE, gear).odds().luck();
  }

  private static List<Rarity> rarities(Spot spot, int casts) {
    return Lists.transform(fish(spot, stocked(1, 1), casts), Catch.Fish::rarity);
  }
}
