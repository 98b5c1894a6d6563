package dev.azar.data.voyage;

import static dev.azar.data.voyage.LiveVoyages.CAST;
import static dev.azar.data.voyage.LiveVoyages.EPOCH;
import static dev.azar.data.voyage.LiveVoyages.PRESS;
import static dev.azar.data.voyage.LiveVoyages.RULES;
import static dev.azar.data.voyage.LiveVoyages.TICK;
import static dev.azar.data.voyage.LiveVoyages.WORLD;
import static dev.azar.data.voyage.LiveVoyages.middle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.cue.Activity;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.fishing.Dial;
import dev.azar.kernel.Rng;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldLaws;
import dev.azar.quest.Gift;
import dev.azar.season.Board;
import dev.azar.voyage.LiveVoyageCommand;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.PlayerKind;
import dev.azar.voyage.SimulatedPlayer;
import dev.azar.voyage.VoyageMail;
import dev.azar.voyage.VoyageTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveVoyageTest {
  private final LiveVoyages ana = new LiveVoyages(1);

  private void give(int coins) {
    ana.send(
        new LiveVoyageCommand.OpenMail(new VoyageMail.Present("bo", new Gift(coins, Gift.COINS))));
  }

  private List<String> sentences() {
    return ana.events.stream().map(LiveVoyages::inEnglish).toList();
  }

  @Test
  void onlyALandedFishPaysAndCounts() {
    ana.send(new LiveVoyageCommand.Take("feed-the-cat"));
    ana.hook();
    ana.send(TICK, ana.state.nowMillis() + 60_000);

    assertThat(ana.state.coins()).isZero();
    assertThat(ana.state.counters().scores()).isEmpty();
    assertThat(RULES.quests().progress(ana.state.voyage().log(), "feed-the-cat", 0)).isZero();

    long worth = ana.hook().fish().coins();
    ana.land();

    assertThat(ana.state.coins()).isEqualTo(worth);
    assertThat(ana.state.counters().value(Board.MOST_FISH, 1)).isOne();
    assertThat(RULES.quests().progress(ana.state.voyage().log(), "feed-the-cat", 0)).isOne();
  }

  @Test
  void pressesThatComeTooFastTooLateOrBackInTimeGainNothing() {
    for (long seed = 0; seed < 30; seed++) {
      LiveVoyages masher = new LiveVoyages(seed);
      Dial dial = masher.hook().dial();
      LiveVoyages slow = new LiveVoyages(masher.state);
      for (long at = dial.startMillis();
          masher.state.task() instanceof VoyageTask.FishOn;
          at += 20) {
        if (masher.attempt(PRESS, at).equals("accepted")) {
          masher.send(PRESS, at);
        }
      }
      assertThat(masher.told(LiveVoyageEvent.Landed.class)).isEmpty();

      assertThat(slow.attempt(PRESS, middle(dial) + 3L * dial.difficulty().passMillis()))
          .isEqualTo("voyage.no-fight");
      slow.send(TICK, middle(dial) + 1);
      assertThat(slow.attempt(PRESS, middle(dial))).isEqualTo("voyage.back-in-time");
    }
  }

  @Test
  void leavingInMidFightRerollsNothing() {
    for (long seed = 0; seed < 30; seed++) {
      LiveVoyages stays = new LiveVoyages(seed);
      Dial dial = stays.hook().dial();
      LiveVoyages leaves = new LiveVoyages(stays.state);

      stays.land();
      leaves.send(PRESS, middle(dial));
      leaves.send(TICK, EPOCH + 86_400_000);

      assertThat(leaves.state.coins()).isZero();
      assertThat(leaves.state.voyage().angler().meters())
          .isEqualTo(stays.state.voyage().angler().meters());
      assertThat(leaves.hook().fish()).isEqualTo(stays.hook().fish());
    }
  }

  @Test
  void aFightLocksTheMenusAndEachHitBursts() {
    ana.send(new LiveVoyageCommand.OpenMenu("journal"));
    int win = ana.hook().dial().difficulty().tug().win();

    assertThat(RULES.view(ana.state).activity().bySystem()).containsEntry("rod", "reeling");
    assertThat(RULES.view(ana.state).menus()).isEmpty();
    assertThat(ana.attempt(new LiveVoyageCommand.OpenMenu("shop"), ana.state.nowMillis()))
        .startsWith("cue.");
    assertThat(ana.attempt(CAST, ana.state.nowMillis())).isEqualTo("voyage.busy");

    ana.land();

    assertThat(RULES.view(ana.state).menus()).containsExactly("journal");
    assertThat(ana.told(LiveVoyageEvent.Sparked.class))
        .filteredOn(spark -> spark.burst().equals("hit"))
        .hasSize(win);
  }

  @Test
  void aConversationCutsABarkAndItsLineNamesItsTimings() {
    ana.land();
    assertThat(RULES.view(ana.state).bark()).isPresent();

    ana.send(new LiveVoyageCommand.Talk("marta"));

    assertThat(RULES.view(ana.state).bark()).isEmpty();
    assertThat(ana.told(LiveVoyageEvent.Narrated.class))
        .anyMatch(line -> line.voice().equals(Optional.of("marta-greeting")));
  }

  @Test
  void martaDoesNotIntroduceHerselfAfterHerQuest() {
    ana.send(new LiveVoyageCommand.Take("feed-the-cat"));
    for (int fish = 0; fish < 3; fish++) {
      ana.land();
    }
    ana.send(new LiveVoyageCommand.Finish("feed-the-cat"));
    ana.send(new LiveVoyageCommand.Talk("marta"));

    assertThat(sentences())
        .contains("Marta: What do you need?")
        .noneMatch(line -> line.contains("grandchild"));
  }

  @Test
  void aBarkClaimsToKnowOnlyASpeciesThatWasLandedBefore() {
    int claims = 0;
    for (long seed = 0; seed < 40; seed++) {
      LiveVoyages player = new LiveVoyages(seed);
      List<String> landed = new ArrayList<>();
      for (int fish = 0; fish < 6; fish++) {
        player.send(TICK, player.state.nowMillis() + 600_000);
        String species = player.hook().fish().species();
        player.events.clear();
        player.land();
        if (player.events.stream()
            .map(LiveVoyages::inEnglish)
            .anyMatch(line -> line.contains("met before") || line.contains("You again"))) {
          assertThat(landed).contains(species);
          claims++;
        }
        landed.add(species);
      }
    }
    assertThat(claims).isPositive();
  }

  @Test
  void friendsMultipliersAndUpgradesAddToLuckAndUpkeep() {
    give(1_000_000);
    for (int rod = 2; rod <= 5; rod++) {
      ana.send(new LiveVoyageCommand.Buy("rod", rod));
    }
    ana.send(new LiveVoyageCommand.Buy("reel", 1));
    ana.send(new LiveVoyageCommand.Surroundings(2, ImmutableList.of(200)));

    // (620 + 2 x 10) x 200% x 105% is 1,344. The rods cost 129,500 and the reel 30,000.
    assertThat(RULES.view(ana.state).odds().luck()).isEqualTo(1344);
    assertThat(ana.attempt(new LiveVoyageCommand.Buy("reel", 1), EPOCH))
        .isEqualTo("voyage.not-for-sale");
    ana.send(CAST);
    assertThat(ana.state.coins()).isEqualTo(1_000_000 - 129_500 - 30_000 - 65 - 8);
  }

  @Test
  void theLawsHoldFromTheFirstQuestToAnotherIsland() {
    LiveVoyageSetup setup = new LiveVoyageSetup("ana", 5);
    Rng seed = Rng.of(3);
    List<World.Timed<LiveVoyageCommand>> commands = new ArrayList<>();
    List<LiveVoyageEvent> events = new ArrayList<>();
    SimulatedPlayer player =
        new SimulatedPlayer(
            RULES,
            new PlayerKind("steady", 60, 0, 100, 1, 1000),
            WORLD.start(setup, seed),
            seed,
            (at, command, step) -> {
              commands.add(new World.Timed<>(at, command));
              events.addAll(step.events());
            });
    while (player.state().voyage().island().equals("driftwood-cove")) {
      long now = Math.max(EPOCH, player.state().nowMillis());
      player.play(now, now + 1001);
    }

    assertThat(WorldLaws.of(WORLD, Json.codec()).check(setup, seed, commands)).isEmpty();
    assertThat(events)
        .contains(new LiveVoyageEvent.Spent(LiveVoyageEvent.Sink.FARE, 1000))
        .hasAtLeastOneElementOfType(LiveVoyageEvent.Arrived.class);
  }

  @Test
  void theLawsHoldOnRandomCommands() {
    for (long seed = 0; seed < 2; seed++) {
      assertThat(
              WorldLaws.of(WORLD, Json.codec())
                  .checkRandomRun(new LiveVoyageSetup("ana", 1), Rng.of(seed), 120))
          .isEmpty();
    }
  }

  @Test
  void theIdleActivityHoldsANumberThatJavaScriptKeeps() {
    String released = "{\"bySystem\":{},\"silencedUntilMillis\":-9223372036854775808}";

    assertThat(Json.write(Activity.IDLE)).contains("-9007199254740991");
    assertThat(Json.read(released, Activity.class)).isEqualTo(Activity.IDLE);
  }

  @ParameterizedTest
  @CsvSource({
    "sinks.fares.frostfal=5, Did you mean \"frostfall\"",
    "players.casual.minutes=0, must be from 1 to 1200",
    "voices.marta-fed.end=5, must rise from 0"
  })
  void aFaultInThePackIsNamed(String change, String message) {
    PackChoice choice = new PackChoice(Optional.empty(), ImmutableList.of(change));

    assertThatThrownBy(() -> Packs.load(new LiveVoyagePackType(), choice))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
