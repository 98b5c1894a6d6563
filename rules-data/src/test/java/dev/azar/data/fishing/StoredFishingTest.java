package dev.azar.data.fishing;

import static dev.azar.data.fishing.Fishing.COVE;
import static dev.azar.data.fishing.Fishing.PACK;
import static dev.azar.data.fishing.Fishing.cast;
import static dev.azar.data.fishing.Fishing.spot;
import static dev.azar.data.fishing.Fishing.stocked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.DialWorld;
import dev.azar.fishing.Difficulty;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Meters;
import dev.azar.fishing.PostedOdds;
import dev.azar.fishing.Scoring;
import dev.azar.fishing.Tug;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WorldLaws;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What fishing stores: an angler, the posted odds and a dial. */
class StoredFishingTest {
  @Property(seed = "1", tries = 20)
  void thirtySevenCastsASaveALoadAndSixtyThreeMoreEqualAHundredStraight(@ForAll long seed) {
    List<Catch> straight = new ArrayList<>();
    List<Catch> resumed = new ArrayList<>();
    Angler start = stocked(seed, 3).plusBait(1, 5);

    Angler end = cast(spot(3, 3), start, 100, straight::add);
    String saved = Json.write(cast(spot(3, 3), start, 37, resumed::add));
    Angler resumedEnd =
        cast(
            new FishingRules(PACK).spot(COVE, Gear.of(3, 3)),
            Json.read(saved, Angler.class),
            63,
            resumed::add);

    assertThat(resumedEnd).isEqualTo(end);
    assertThat(resumed).isEqualTo(straight);
    assertThat(end.meters()).isNotEqualTo(Meters.EMPTY);
  }

  @Test
  void aSavedAnglerIsOneFlatRow() {
    String row =
        """
        {"casts":9,"coins":8,"openBait":2,"openBaitLeft":7,"otherBait":{"1":6},
         "epicMeter":5,"legendaryMeter":4,"mythicMeter":3,"rng":"1"}
        """;

    Angler angler = Json.read(row, Angler.class);

    assertThat(List.of(angler.casts(), angler.coins())).containsExactly(9L, 8L);
    assertThat(Stream.of(1, 2, 3).map(angler.bait()::count)).containsExactly(6L, 7L, 0L);
    assertThat(angler.meters()).isEqualTo(new Meters(5, 4, 3));
  }

  @ParameterizedTest
  @CsvSource({"casts", "coins", "openBaitLeft", "epicMeter", "legendaryMeter", "mythicMeter"})
  void aSaveWithANegativeNumberIsRefused(String key) {
    String row = Json.write(Angler.start(Rng.of(1))).replace(key + "\":0", key + "\":-1");

    assertThatThrownBy(() -> Json.read(row, Angler.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot be negative");
  }

  @Test
  void postedOddsAreReadBackWhole() {
    PostedOdds posted = spot(1, 1).forecast().posted(new Meters(0, 0, 1_999_000));

    assertThat(Json.read(Json.write(posted), PostedOdds.class)).isEqualTo(posted);
  }

  @Property(seed = "1", tries = 20)
  void theDialKeepsTheLawsOfWorlds(@ForAll long seed) {
    Difficulty easy = new Difficulty(200, 40, 48, new Tug(Scoring.TUG, 5, 3, 200));

    assertThat(WorldLaws.of(new DialWorld(), Json.codec()).checkRandomRun(easy, Rng.of(seed), 30))
        .isEmpty();
  }
}
