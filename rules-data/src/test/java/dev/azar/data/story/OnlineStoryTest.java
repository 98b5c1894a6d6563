package dev.azar.data.story;

import static dev.azar.data.story.OnlinePlayer.REFEREE;
import static dev.azar.data.story.OnlinePlayer.TICKET_LIFE;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import dev.azar.data.InputFile;
import dev.azar.story.CardCollection;
import dev.azar.story.DuelRecord;
import dev.azar.story.Encounter;
import dev.azar.story.OnlineStory;
import dev.azar.story.Progress;
import dev.azar.story.Rivalry;
import dev.azar.story.Screen;
import dev.azar.story.StoryAccount;
import dev.azar.story.StoryAnswer;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryReferee;
import dev.azar.story.StoryRequest;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OnlineStoryTest {
  private static final String[] TO_SETO = {
    "go leave", "go duel-ground", "go leave", "go duel-ground", "go prodigy"
  };

  @Test
  void aWholeStoryIsRefereedFromItsFirstDuelToItsEnd() {
    OnlinePlayer ana = new OnlinePlayer(1);
    ana.playUntil(() -> ana.client.view().screen() instanceof Screen.TheEnd);

    assertThat(ana.records).hasSize(ana.account.duels());
    assertThat(ana.records).anyMatch(duel -> duel.rival() == 38 && duel.won());
    assertThat(ana.records).anyMatch(duel -> duel.rival() == 8 && !duel.won());
    // The usurper duels in the dark, and the sea's High Mage on a sea that comes back.
    assertThat(ana.events)
        .filteredOn(StoryEvent.DuelBegan.class::isInstance)
        .map(began -> ((StoryEvent.DuelBegan) began).encounter())
        .contains(new Encounter(8, 6, false), new Encounter(22, 5, true));
    int spent =
        ana.events.stream()
            .mapToInt(event -> event instanceof StoryEvent.Bought bought ? bought.cost() : 0)
            .sum();
    assertThat(spent).isPositive();
    assertThat(ana.account.progress().cards().starchips())
        .isEqualTo(ana.records.stream().mapToInt(DuelRecord::starchips).sum() - spent);
    assertThat(ana.act("title").client.view().screen()).isInstanceOf(Screen.Place.class);
  }

  @Test
  void aWinPaysOnceHoweverOftenItIsSent() {
    OnlinePlayer ana = OnlinePlayer.aboutToWin();
    StoryRequest.Result win = ana.playOut();

    StoryAnswer first = ana.send(win);
    StoryAnswer again = ana.send(win);
    ana.sync().act("go shop", "save");

    assertThat(again.events()).isEqualTo(first.events()).contains(new StoryEvent.Unlocked(1));
    assertThat(refusal(ana, win)).isEqualTo("story.stale");
    assertThat(ana.records).hasSize(1);
    // The grades from D to S are 0 to 4, and pay 1 to 5 starchips.
    assertThat(ana.account.progress().cards().starchips()).isEqualTo(win.submission().rank() + 1);
    assertThat(ana.account.progress().cards().trunk().values()).containsExactly(1);
  }

  @Test
  void aRivalNotYetReachedACardNotOwnedAndACardNotAffordedAreRefused() {
    OnlinePlayer ana = new OnlinePlayer(1).act("go leave", "go shop", "save");
    int owned = ana.account.progress().cards().deck().get(0);
    var dearest =
        Walker.CATALOG.cards().stream()
            .filter(card -> card.password().isPresent() && card.cost() > 100)
            .findFirst()
            .orElseThrow();

    assertThat(refusal(ana, "free 7")).isEqualTo("story.locked-rival");
    assertThat(refusal(ana, "duel")).isEqualTo("story.no-duel");
    assertThat(refusal(ana, "go leave", "go duel-ground", "go prodigy", "duel"))
        .startsWith("script.");
    assertThat(refusal(ana, "deck", "remove " + owned, "add " + dearest.id(), "done", "free 39"))
        .isEqualTo("story.not-in-trunk");
    assertThat(refusal(ana, "deck", "remove " + owned)).isEqualTo("story.building");
    assertThat(refusal(ana, "buy " + dearest.password().get()))
        .isEqualTo("story.too-few-starchips");
    assertThat(refusal(ana, "free 39", "save")).isEqualTo("story.waiting");
    assertThat(refusal(ana, "win")).isEqualTo("match.no-such-action");
    assertThat(refusal(ana, nCopies(4_001, "deck").toArray(String[]::new)))
        .isEqualTo("referee.oversized");
    assertThat(ana.act("free 39").account.duel().get().ticket().terms().encounter())
        .isEqualTo(new Encounter(39, 0, false));
    assertThat(refusal(ana, "save")).isEqualTo("story.in-duel");
  }

  @Test
  void aSaveThatClaimsAWinIsRefused() {
    OnlinePlayer ana = new OnlinePlayer(1).act("go leave", "go shop", "save");
    Progress real = ana.account.progress();
    Progress claimed =
        new Progress(
            real.duelist(),
            real.scene(),
            real.memory(),
            real.cards(),
            real.rivals().plus(1, new Rivalry(true, 1, 0)));

    assertThat(refusal(ana, new StoryRequest.Moves(2, ImmutableList.of("save"), claimed)))
        .isEqualTo("story.false-progress");
    assertThat(refusal(ana, "go leave", "go palace", "go won", "go shop", "save"))
        .isEqualTo("script.not-offered");
  }

  @Test
  void aFalseClaimOrAnotherAccountsWinMovesNothing() {
    OnlinePlayer ana = OnlinePlayer.aboutToWin();
    Submission real = ana.playOut().submission();
    OnlinePlayer bea = new OnlinePlayer(99).act("go leave", "go palace", "duel");
    Submission lie =
        new Submission(
            real.ticket(), real.actions(), real.fingerprints(), true, (real.rank() + 1) % 5);
    Ticket unsigned = new Ticket(real.ticket().terms(), "");
    Submission forged =
        new Submission(unsigned, real.actions(), real.fingerprints(), true, real.rank());

    assertThat(refusal(bea, new StoryRequest.Result(real))).isEqualTo("story.stale");
    assertThat(refusal(ana, new StoryRequest.Result(lie))).isEqualTo("referee.false-claim");
    assertThat(refusal(ana, new StoryRequest.Result(forged))).isEqualTo("referee.forged-ticket");
    assertThat(ana.sync().records).singleElement().matches(DuelRecord::won);
  }

  @Test
  void ofTwoClientsTheSecondToSaveIsToldAndTheFirstSaveStays() {
    OnlinePlayer ana = new OnlinePlayer(1);
    OnlineStory otherTab = ana.client;
    for (String action : new String[] {"go listen", "go leave", "go shop", "save"}) {
      otherTab = otherTab.play(action).orThrow().state();
    }
    ana.act("go leave", "go duel-ground", "go leave", "go shop", "save");

    assertThat(refusal(ana, otherTab.request().get())).isEqualTo("story.stale");
    assertThat(ana.account.saved().version()).isEqualTo(2);
    assertThat(ana.account.saved().progress().memory().flag("festival")).isEqualTo(1);
  }

  @Test
  void aRetryIsANewDealAndTheTitleAndASignInKeepWhatWasPaid() {
    OnlinePlayer ana = OnlinePlayer.aboutToWin().sync();
    CardCollection paid = ana.account.progress().cards();
    StoryAccount signedIn = REFEREE.signIn(ana.account, 0).account();
    ana.act("go palace", "duel");
    Ticket first = ana.account.duel().get().ticket();

    assertThat(REFEREE.signIn(ana.account, 0).account()).isEqualTo(ana.account);
    assertThat(ana.act("forfeit").client.legal()).containsExactly("retry", "title");
    assertThat(ana.act("retry").account.duel().get().ticket().terms().seed())
        .isNotEqualTo(first.terms().seed());
    for (Progress back :
        ImmutableList.of(
            ana.act("forfeit", "title").client.view().progress(), signedIn.progress())) {
      assertThat(back.scene()).isEqualTo("bedroom");
      assertThat(back.rivals()).isEmpty();
      assertThat(back.cards()).isEqualTo(paid);
    }
  }

  @Test
  void aDuelThatRunsOutIsLostAndOneUnderAnOldPackStartsAgain() {
    OnlinePlayer ana = new OnlinePlayer(1).act(TO_SETO).act("duel");
    StoryRequest.Result result = ana.playOut();
    StoryAnswer upgraded =
        new StoryReferee(Walker.PACK, "newer", new byte[16], 5).answer(ana.account, result, 0);
    ana.now = TICKET_LIFE;

    assertThat(upgraded.refusal().get().code()).isEqualTo("referee.other-version");
    assertThat(upgraded.record()).isEmpty();
    assertThat(upgraded.account().duel().get().ticket().terms().versions().pack())
        .isEqualTo("newer");
    assertThat(ana.send(result).refusal().get().code()).isEqualTo("referee.expired-ticket");
    assertThat(ana.account.gameOver()).isTrue();
    assertThat(ana.records).containsExactly(new DuelRecord(ana.account.id(), 7, false, 0, 1_000));
  }

  @Test
  void aLongWalkIsReportedBeforeItGrowsTooLong() {
    OnlinePlayer ana = new OnlinePlayer(1).act(nCopies(1_000, "go listen").toArray(String[]::new));

    assertThat(ana.client.actions()).isEmpty();
    assertThat(ana.account.progress().scene()).isEqualTo("lecture");
    assertThat(ana.account.saved().progress().scene()).isEqualTo("bedroom");
  }

  @Test
  void anAccountOfTheFirstFormatStillOpens() {
    StoryAccount account =
        StoryAccountFile.read(
            new InputFile(
                "golden",
                Resources.asByteSource(Resources.getResource("golden/story-account-1.json"))));

    assertThat(account.saved().progress().scene()).isEqualTo("city-shop");
    assertThat(account.progress().rivals()).isEqualTo(Map.of(1, new Rivalry(true, 1, 1)));
    assertThat(account.duel().get().ticket().terms().encounter().rival()).isEqualTo(1);
    assertThat(account.receipt().get().events()).hasSize(1);
  }

  private static String refusal(OnlinePlayer player, String... actions) {
    StoryAccount account = player.account;
    return refusal(
        player,
        new StoryRequest.Moves(
            account.revision(), ImmutableList.copyOf(actions), account.progress()));
  }

  /** The code of the refusal, which must leave the account as it was. */
  private static String refusal(OnlinePlayer player, StoryRequest request) {
    StoryAccount before = player.account;
    StoryAnswer answer = player.send(request);
    assertThat(answer.account()).isEqualTo(before);
    assertThat(answer.record()).isEmpty();
    return answer.refusal().orElseThrow().code();
  }
}
