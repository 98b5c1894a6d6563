package dev.azar.data.voyage;

import static dev.azar.data.quest.Stories.code;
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
import dev.azar.cue.Barks;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.profile.Cbor;
import dev.azar.data.profile.MailboxFile;
import dev.azar.data.profile.Replica;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Mutation;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.profile.Mailbox;
import dev.azar.profile.Profile;
import dev.azar.quest.Gift;
import dev.azar.season.Board;
import dev.azar.season.Score;
import dev.azar.season.SeasonResult;
import dev.azar.voyage.LiveVoyage;
import dev.azar.voyage.LiveVoyageCommand;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.LiveVoyageView;
import dev.azar.voyage.Voyage;
import dev.azar.voyage.VoyageMail;
import dev.azar.voyage.VoyageTask;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VoyageProfilesTest {
  private static final VoyageProfiles PROFILES = new VoyageProfiles(RULES, 60_000);
  private static final Path GOLDEN =
      Path.of(System.getProperty("azar.root"), "rules-data/src/test/resources/golden");

  private String row = VoyageProfiles.FILE.text(PROFILES.create("ana", Rng.of(1)));
  private Replica client = Replica.EMPTY;
  private final List<LiveVoyageEvent> heard = new ArrayList<>();
  private long now = EPOCH;
  private long fence;

  private Profile<LiveVoyage> stored() {
    return VoyageProfiles.FILE.read(InputFile.ofText("ana", row));
  }

  /** Stores the row and sends each packet twice. The copy must then be the server's view. */
  private void commit(Step<Profile<LiveVoyage>, VoyagePacket> step) {
    Profile<LiveVoyage> profile = step.orThrow().state();
    row = VoyageProfiles.FILE.text(profile);
    fence = profile.lease().fence();
    for (VoyagePacket sent : step.orThrow().events()) {
      VoyagePacket packet = Cbor.read(Cbor.write(sent), VoyagePacket.class);
      client = client.with(packet.update()).with(packet.update());
      heard.addAll(packet.events());
    }
    assertThat(client.needsSnapshot()).isFalse();
    assertThat(view()).isEqualTo(RULES.view(profile.data()));
  }

  private LiveVoyageView view() {
    return client.data(LiveVoyageView.class).orElseThrow();
  }

  private void play(LiveVoyageCommand command, long atMillis) {
    now = atMillis;
    commit(PROFILES.play(stored(), fence, command, now));
  }

  private void say(String words) {
    String choice =
        view().voyage().choices().stream()
            .filter(offered -> offered.text().equals(words))
            .findFirst()
            .orElseThrow()
            .id();
    play(new LiveVoyageCommand.Say(view().turn(), choice), now + 1000);
  }

  private void hook() {
    while (view().dial().isEmpty()) {
      play(CAST, now + 1000);
      play(TICK, view().untilMillis().orElseThrow());
    }
  }

  @Test
  void aPlayerGoesFromLoginToASeasonsPrize() {
    commit(PROFILES.login(stored(), "eu-1", now));
    play(new LiveVoyageCommand.Talk("marta"), now);
    say("Where do I start?");
    assertThat(view().voyage().log().taken()).containsOnlyKeys("feed-the-cat");

    hook();
    play(TICK, now + 10_000);
    assertThat(heard.stream().map(LiveVoyages::inEnglish)).contains("The fish is lost.");
    assertThat(view().voyage().coins()).isZero();

    for (int fish = 0; fish < 3; fish++) {
      hook();
      while (view().dial().isPresent()) {
        play(PRESS, middle(view().dial().get()));
      }
    }
    long fromFish = view().voyage().coins();
    play(new LiveVoyageCommand.Talk("marta"), now);
    say("The cat is fed.");
    say("Nothing just now.");
    assertThat(view().voyage().coins()).isEqualTo(fromFish + 30);

    Map<Board, Score> own = stored().data().counters().scores();
    List<Score> mostFish = List.of(own.get(Board.MOST_FISH), new Score("bo", 4, now));
    assertThat(RULES.seasons().top(mostFish))
        .extracting(Score::player)
        .containsExactly("bo", "ana");

    long oldFence = fence;
    assertThat(code(PROFILES.login(stored(), "us-1", now))).isEqualTo("profile.leased");
    commit(PROFILES.takeOver(stored(), "us-1", now));
    assertThat(code(PROFILES.play(stored(), oldFence, CAST, now))).isEqualTo("profile.fenced");
    assertThat(code(PROFILES.play(stored(), oldFence, PRESS, now))).isEqualTo("profile.fenced");

    now = EPOCH + 46 * 86_400_000L;
    AtomicReference<Mailbox<VoyageMail>> mailbox = new AtomicReference<>(Mailbox.empty());
    Runnable close =
        () -> {
          SeasonResult result =
              RULES
                  .seasons()
                  .close(1, board -> board == Board.MOST_FISH ? mostFish : List.of(), now)
                  .orElseThrow();
          result.prizes().stream()
              .filter(prize -> prize.player().equals("ana"))
              .forEach(
                  prize ->
                      mailbox.updateAndGet(
                          box -> box.send(prize.id(), VoyageMail.Winnings.of(prize))));
        };
    CompletableFuture.allOf(CompletableFuture.runAsync(close), CompletableFuture.runAsync(close))
        .join();
    commit(PROFILES.receive(stored(), fence, mailbox.get(), now));
    mailbox.set(mailbox.get().without(stored()));
    close.run();
    commit(PROFILES.receive(stored(), fence, mailbox.get(), now));

    assertThat(view().voyage().coins()).as("second place").isEqualTo(fromFish + 30 + 5000);
  }

  @Test
  void aCastTellsTheClientWhenItBites() {
    var step = PROFILES.login(PROFILES.create("ana", Rng.of(1)), "eu-1", now).orThrow();
    Replica copy = Replica.EMPTY.with(step.events().get(0).update());

    step = PROFILES.play(step.state(), step.state().lease().fence(), CAST, now).orThrow();

    assertThat(
            copy.with(step.events().get(0).update())
                .data(LiveVoyageView.class)
                .orElseThrow()
                .untilMillis())
        .hasValue(now + 6000);
  }

  @Test
  void aClientCannotSendWhatOnlyTheHostMay() {
    byte[] luck = Cbor.write(new LiveVoyageCommand.Surroundings(4, ImmutableList.of(900)));

    assertThat(Cbor.read(Cbor.write(CAST), LiveVoyageCommand.FromPlayer.class)).isEqualTo(CAST);
    assertThatThrownBy(() -> Cbor.read(luck, LiveVoyageCommand.FromPlayer.class))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void mailThatThePackDoesNotKnowStaysInTheMailbox() {
    Mailbox<VoyageMail> mailbox =
        Mailbox.<VoyageMail>empty()
            .send("a", new VoyageMail.Present("bo", new Gift(1, "kraken-egg")))
            .send("b", new VoyageMail.Present("bo", new Gift(5, "squid")));
    commit(PROFILES.login(stored(), "eu-1", now));

    commit(PROFILES.receive(stored(), fence, mailbox, now));

    assertThat(view().voyage().bait().count(3)).isEqualTo(5);
    assertThat(mailbox.without(stored()).gifts()).containsOnlyKeys("a");
  }

  @Test
  void nothingSentToTheClientChangesWithTheSecrets() {
    int fights = 0;
    for (long seed = 0; seed < 3; seed++) {
      Profile<LiveVoyage> profile =
          PROFILES.takeOver(PROFILES.create("ana", Rng.of(seed)), "eu-1", EPOCH).state();
      for (int i = 0; i < 100; i++) {
        LiveVoyage state = profile.data();
        Profile<LiveVoyage> twin =
            new Profile<>(
                "ana",
                profile.lease(),
                profile.revision(),
                profile.received(),
                otherSecrets(state));
        World.Timed<LiveVoyageCommand> next =
            WORLD.sample(state, state.nowMillis(), Rng.of(seed).fork(i));
        var step = PROFILES.play(profile, 1, next.command(), next.atMillis());

        assertThat(PROFILES.snapshot(twin)).isEqualTo(PROFILES.snapshot(profile));
        if (!letsChanceShow(state, next, step)) {
          assertThat(sent(PROFILES.play(twin, 1, next.command(), next.atMillis())))
              .isEqualTo(sent(step));
          fights += state.task() instanceof VoyageTask.FishOn ? 1 : 0;
        }
        assertThat(sent(step)).doesNotContain("rng", key(state));
        profile = step instanceof Step.Refused ? profile : step.orThrow().state();
      }
    }
    assertThat(fights).isGreaterThan(30);
  }

  @Test
  void aStoredProfileAndMailboxStillOpen() {
    Profile<LiveVoyage> profile =
        VoyageProfiles.FILE.read(InputFile.of(GOLDEN.resolve("voyage-profile-1.json")));
    Mailbox<VoyageMail> mailbox =
        MailboxFile.read(InputFile.of(GOLDEN.resolve("voyage-mailbox-1.json")), VoyageMail.class);
    LiveVoyages ana = new LiveVoyages(profile.data());

    ana.land();

    assertThat(ana.state.counters().value(Board.MOST_FISH, 1)).isEqualTo(2);
    assertThat(RULES.quests().progress(ana.state.voyage().log(), "feed-the-cat", 0)).isEqualTo(2);
    assertThat(mailbox.gifts().values())
        .containsExactly(
            new VoyageMail.Present("bo", new Gift(5, "squid")),
            new VoyageMail.Winnings(Board.MOST_FISH, 2, 5000));
  }

  /** A bite, a landed fish and a bark are rolls that the player is meant to see. */
  private static boolean letsChanceShow(
      LiveVoyage state,
      World.Timed<LiveVoyageCommand> next,
      Step<Profile<LiveVoyage>, VoyagePacket> step) {
    return (state.task() instanceof VoyageTask.LineOut cast && cast.biteMillis() <= next.atMillis())
        || Stream.of("\"landed\"", "\"remarked\"").anyMatch(sent(step)::contains);
  }

  private static String sent(Step<Profile<LiveVoyage>, VoyagePacket> step) {
    return step instanceof Step.Refused<?, ?> refused
        ? refused.toString()
        : step.orThrow().events().stream().map(Json::write).toList().toString();
  }

  private static String key(LiveVoyage state) {
    return Json.write(state.voyage().angler().rng());
  }

  private static LiveVoyage otherSecrets(LiveVoyage state) {
    Voyage voyage = state.voyage();
    Angler angler = voyage.angler();
    return new LiveVoyage(
        state.nowMillis(),
        new Voyage(
            voyage.island(),
            voyage.gear(),
            Angler.of(angler.casts(), angler.coins(), angler.bait(), angler.meters(), Rng.of(77)),
            voyage.standing(),
            new Barks(Rng.of(78), voyage.barks().dealt(), voyage.barks().last())),
        state.task() instanceof VoyageTask.FishOn fight
            ? new VoyageTask.FishOn(
                new Catch.Fish("sardine", fight.fish().rarity(), 1, Mutation.GOLDEN, 999, true),
                fight.dial())
            : state.task(),
        state.counters(),
        state.logbook(),
        state.screen());
  }
}
