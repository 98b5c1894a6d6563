package dev.azar.fishing;

import static dev.azar.fishing.Fishing.PACK;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class FishingPackChecksTest {
  @Test
  void aPackBuiltInCodeIsCheckedAsOneFromFilesIs() {
    FishingPack.Builder faulty = new FishingPack.Builder();
    faulty
        .from(PACK)
        .rods(List.of())
        .mutationLadder(List.of())
        .addIslands(PACK.islands().get(0))
        .addSpecies(PACK.species().get(0));

    assertThatThrownBy(faulty::build)
        .hasMessageContainingAll(
            "rods: has no rod",
            "baits: there are 5 baits and 0 rods",
            "mutationLadder: has no rung",
            "islands[4].id: \"driftwood-cove\" is used twice",
            "\"sardine\" is used twice");
  }

  @Test
  void everyRarityNeedsAValueAndADial() {
    assertThatThrownBy(() -> new Values(ImmutableMap.of(), 2, 5))
        .hasMessageContaining("has no value for mythic");
    assertThatThrownBy(() -> new DialSettings(Scoring.TUG, 1, 1, 1, 0, ImmutableMap.of()))
        .hasMessageContaining("has no dial for mythic");
  }
}
