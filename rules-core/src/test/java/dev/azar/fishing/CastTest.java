package dev.azar.fishing;

import static dev.azar.fishing.Fishing.COVE;
import static dev.azar.fishing.Fishing.PACK;
import static dev.azar.fishing.Fishing.RULES;
import static dev.azar.fishing.Fishing.cast;
import static dev.azar.fishing.Fishing.fish;
import static dev.azar.fishing.Fishing.spot;
import static dev.azar.fishing.Fishing.stocked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastTest {

  @Test
  void askingThePriceOfABaitThatThePackLacksIsAClearError() {
    assertThatThrownBy(() -> Fishing.RULES.baitPrice(6))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("bait");
  }

  @Test
  void aCastUsesOneBaitOfItsKindAndIsRefusedWithNone() {
    Angler angler =
        cast(spot(1, 2), Angler.start(Rng.of(1)).plusBait(2, 2).plusBait(1, 7), 2, caught -> {});

    assertThat(angler.bait().count(1)).isEqualTo(7);
    assertThat(angler.bait().count(2)).isZero();
    assertThat(spot(1, 2).cast(angler))
        .isEqualTo(Step.refused("fishing.no-bait", "You have no Shrimp to cast with."));
  }

  @Test
  void baitIsBoughtAtItsPriceOrRefused() {
    Angler angler = Angler.start(Rng.of(1)).plusCoins(40);

    Step.Accepted<Angler, Purchase> bought = RULES.buyBait(angler, 3, 3).orThrow();

    assertThat(bought.events()).containsExactly(new Purchase(3, 3, 36));
    assertThat(bought.state().coins()).isEqualTo(4);
    assertThat(bought.state().bait().count(3)).isEqualTo(3);
    assertThat(
            Stream.of(
                RULES.buyBait(angler, 3, 4),
                RULES.buyBait(angler, 6, 1),
                RULES.buyBait(angler, 3, -1)))
        .extracting("code")
        .containsExactly("fishing.too-poor", "fishing.no-such-bait", "fishing.bad-count");
  }

  @Test
  void onlyFishPayAndMoveTheMeters() {
    Angler angler = stocked(1, 1);
    Set<Catch> others = new LinkedHashSet<>();
    for (int i = 0; i < 2000; i++) {
      Step.Accepted<Angler, Catch> step = spot(1, 1).cast(angler).orThrow();
      long paid = step.state().coins() - angler.coins();
      if (step.events().get(0) instanceof Catch.Fish fish) {
        assertThat(paid).isEqualTo(fish.coins());
      } else {
        others.add(step.events().get(0));
        assertThat(paid).isZero();
        assertThat(step.state().meters()).isEqualTo(angler.meters());
      }
      angler = step.state();
    }
    assertThat(others)
        .containsExactlyInAnyOrder(new Catch.Junk(), new Catch.Treasure("brass-compass"));
  }

  @Property(seed = "1", tries = 50)
  void aHookedFishPaysNothingYetButMovesTheMeters(@ForAll long seed) {
    Step.Accepted<Angler, Catch> landed = spot(1, 1).cast(stocked(seed, 1)).orThrow();
    Step.Accepted<Angler, Catch> hooked = spot(1, 1).hook(stocked(seed, 1)).orThrow();

    assertThat(hooked.events()).isEqualTo(landed.events());
    assertThat(hooked.state()).isEqualTo(landed.state().plusCoins(-landed.state().coins()));
  }

  @Test
  void eachFishIsOfThisIslandAndWithinItsRangeAndLargeOnesAreRarerAndDearer() {
    List<Catch.Fish> fish = fish(spot(5, 5), stocked(1, 5), 20_000);
    List<Catch.Fish> turbots =
        fish.stream()
            .filter(one -> one.species().equals("turbot") && one.mutation() == Mutation.NONE)
            .sorted(Comparator.comparingInt(Catch.Fish::grams))
            .toList();

    assertThat(fish)
        .allMatch(
            one -> {
              Species species = RULES.species(one.species()).orElseThrow();
              return species.islands().contains(COVE)
                  && one.grams() >= species.minGrams()
                  && one.grams() <= species.maxGrams();
            });
    assertThat(turbots.stream().map(Catch.Fish::coins)).isSorted();
    // The median of an even roll squared is a quarter of the way from 1,500 to 12,000.
    assertThat(turbots.get(turbots.size() / 2).grams()).isBetween(3_700, 4_550);
  }

  @Test
  void aMutationMultipliesTheValueAndChangesNothingElse() {
    List<Catch.Fish> plain = withMutations(0, 0);

    assertThat(withMutations(1_000_000, 0)).isEqualTo(mutated(plain, Mutation.SHINY, 2));
    assertThat(withMutations(0, 1_000_000)).isEqualTo(mutated(plain, Mutation.GOLDEN, 5));
  }

  @Test
  void theFirstBaitIsFreeAndTheLastMayTakeEveryCoin() {
    Angler angler = Angler.start(Rng.of(1)).plusCoins(51);

    assertThat(RULES.buyBait(angler, 1, 1).orThrow().state().coins()).isEqualTo(51);
    assertThat(RULES.buyBait(angler, 5, 1).orThrow().state().coins()).isZero();
    assertThat(Stream.of(RULES.buyBait(angler, 0, 1), RULES.buyBait(angler, 1, 0)))
        .extracting("code")
        .containsExactly("fishing.no-such-bait", "fishing.bad-count");
  }

  @Test
  void nobodyOwesCoinsOrBait() {
    Angler angler = Angler.start(Rng.of(1));

    assertThatThrownBy(() -> angler.plusCoins(-1)).hasMessageContaining("cannot be negative");
    assertThatThrownBy(() -> angler.plusBait(1, -1)).hasMessageContaining("a count of bait");
  }

  @ParameterizedTest
  @CsvSource({"30, 0.30", "6930, 0.99"})
  void aSpeciesBitesByItsWeightHoweverLarge(int weight, double share) {
    // The cove's other common fish weigh 70 in all.
    FishingPack pack =
        SmallWaters.withSpecies(
            kind -> kind.id().equals("sardine") ? resized(kind, weight, kind.maxGrams()) : kind);
    Spot spot = new FishingRules(pack).spot(COVE, Gear.of(1, 1));
    List<Catch.Fish> common =
        fish(spot, stocked(1, 1), 10_000).stream()
            .filter(one -> one.rarity() == Rarity.COMMON)
            .toList();

    assertThat(
            common.stream().filter(one -> one.species().equals("sardine")).count()
                / (double) common.size())
        .isCloseTo(share, within(4 * Math.sqrt(share * (1 - share) / common.size())));
  }

  @Test
  void worthSharesOutARaritysValueAndAFishPaysToTheNearestCoin() {
    // At one size each, and a mean worth of 101.5: 80 × 90, 100 and 130 over that.
    FishingRules rules =
        new FishingRules(
            SmallWaters.withSpecies(kind -> resized(kind, kind.weight(), kind.minGrams())));

    assertThat(fish(rules.spot(COVE, Gear.of(5, 5)), stocked(1, 5), 200))
        .filteredOn(one -> one.rarity() == Rarity.RARE && one.mutation() == Mutation.NONE)
        .map(one -> one.species() + " " + one.coins())
        .containsOnly("turbot 71", "john-dory 79", "conger-eel 102");
  }

  @Test
  void theLowestRollsAreFishTheNextTreasureAndTheRestJunk() {
    int roll = firstRoll("fishing.bite");
    int fromRollUp = 1_000_000 - roll;

    assertThat(
            Stream.of(
                    new Bites(fromRollUp - 1, 0),
                    new Bites(fromRollUp - 1, 1),
                    new Bites(fromRollUp, 0))
                .map(bites -> firstCatch(new FishingPack.Builder().from(PACK).bites(bites).build()))
                .map(caught -> caught.getClass().getSimpleName()))
        .containsExactly("Fish", "Treasure", "Junk");
  }

  @Test
  void theLowestRollsAreGoldenTheNextShinyAndTheRestPlain() {
    int roll = firstRoll("fishing.mutation");

    assertThat(
            Stream.of(
                    new MutationRung(0, 0, roll + 1),
                    new MutationRung(0, 1, roll),
                    new MutationRung(0, 0, roll))
                .map(
                    rung ->
                        firstCatch(
                            new FishingPack.Builder()
                                .from(PACK)
                                .bites(new Bites(0, 0))
                                .mutationLadder(List.of(rung))
                                .build())))
        .extracting("mutation")
        .containsExactly(Mutation.GOLDEN, Mutation.SHINY, Mutation.NONE);
  }

  /** Each roll has a stream of its own, named by the cast's number and the roll's purpose. */
  private static int firstRoll(String purpose) {
    return Rng.of(1).fork(0).fork(Rng.label(purpose)).draws().below(1_000_000);
  }

  private static Species resized(Species kind, int weight, int maxGrams) {
    return new Species(
        kind.id(),
        kind.name(),
        kind.islands(),
        kind.rarity(),
        weight,
        kind.minGrams(),
        maxGrams,
        kind.worth());
  }

  private static Catch firstCatch(FishingPack pack) {
    return new FishingRules(pack)
        .spot(COVE, Gear.of(1, 1))
        .cast(stocked(1, 1))
        .orThrow()
        .events()
        .get(0);
  }

  private static List<Catch.Fish> withMutations(int shiny, int golden) {
    FishingPack pack =
        new FishingPack.Builder()
            .from(PACK)
            .mutationLadder(List.of(new MutationRung(0, shiny, golden)))
            .build();
    return fish(new FishingRules(pack).spot(COVE, Gear.of(1, 1)), stocked(1, 1), 50);
  }

  private static List<Catch.Fish> mutated(List<Catch.Fish> plain, Mutation mutation, int factor) {
    return Lists.transform(
        plain,
        one ->
            new Catch.Fish(
                one.species(),
                one.rarity(),
                one.grams(),
                mutation,
                one.coins() * factor,
                one.pity()));
  }
}
