package dev.azar.data.story;

import static dev.azar.data.story.Walker.CATALOG;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.azar.data.Json;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.DuelView;
import dev.azar.duel.Rank;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.story.CardCollection;
import dev.azar.story.DuelRecord;
import dev.azar.story.Encounter;
import dev.azar.story.Ranking;
import dev.azar.story.Referee;
import dev.azar.story.Reward;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.TicketDuel;
import dev.azar.story.Verdict;
import dev.azar.story.Verdict.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeTest {
  private static final DuelPack CARDS = Walker.PACK.duel();
  private static final String HASH = "0123456789abcdef";
  private static final byte[] SECRET = "a secret for the tests only".getBytes(UTF_8);
  private static final Referee REFEREE = new Referee(CARDS, HASH, SECRET);
  private static final UUID ANA = UUID.fromString("00000000-0000-4000-8000-000000000001");
  private static final List<Integer> DECK = new Decks(CATALOG).starter(Rng.of(1));
  private static final long EXPIRY = 1_000;

  /** Honest wins that leave room for a better rank. */
  private static final List<Submission> WINS =
      IntStream.range(0, 2_000)
          .mapToObj(i -> honest(open("win-" + i)))
          .filter(sent -> sent.won() && sent.rank() < 4)
          .limit(20)
          .toList();

  private static final Submission WIN = WINS.get(0);

  @Test
  void aThousandHonestDuelsAreAcceptedAfterATripThroughJson() {
    Multiset<String> results = HashMultiset.create();
    for (int i = 0; i < 1_000; i++) {
      Encounter encounter = new Encounter(1 + i % 39, i % 7, i % 2 == 0);
      List<Integer> deck =
          i % 4 == 0 ? Walker.strongDeck(CATALOG) : new Decks(CATALOG).starter(Rng.of(i));
      Ticket ticket =
          Json.read(
              Json.write(REFEREE.open("duel-" + i, ANA, encounter, deck, EXPIRY)), Ticket.class);
      Submission sent =
          TicketDuel.begin(CARDS, HASH, ticket)
              .playedOutBy(i % 5 == 0 ? "random" : "greedy")
              .submission();
      Verdict verdict = judge(Json.read(Json.write(sent), Submission.class));

      assertThat(Json.read(Json.write(verdict), Verdict.class)).isEqualTo(verdict);
      assertThat(verdict.reward().isPresent()).isEqualTo(sent.won());
      results.add(verdict.kind() + (sent.won() ? " win" : " loss"));
    }

    assertThat(results.elementSet()).containsExactlyInAnyOrder("ACCEPTED win", "ACCEPTED loss");
  }

  @Test
  void aWinPaysItsRanksStarchipsAndTheSecretCardOfThatRanksTable() {
    assertThat(WINS)
        .hasSize(20)
        .allSatisfy(
            sent -> {
              Verdict verdict = judge(sent);
              Reward reward = verdict.reward().orElseThrow();
              Rank rank =
                  requireNonNull(Maps.uniqueIndex(CARDS.ranks(), Rank::name).get(reward.rank()));

              assertThat(verdict.reason())
                  .isEqualTo("The duel was won with rank " + reward.rank() + ".");
              assertThat(reward.starchips()).isEqualTo(sent.rank() + 1);
              assertThat(REFEREE.drops(sent.ticket()))
                  .hasSize(3)
                  .containsEntry(rank.table(), reward.card());
              assertThat(CATALOG.drops(1, rank.table()).weight(reward.card())).isPositive();
              assertThat(verdict.record(sent.ticket(), 7))
                  .contains(new DuelRecord(ANA, 1, true, sent.rank() + 1, 7));
            });
  }

  @Test
  void aChangedActionDivergesAtItsStep() {
    TicketDuel opening = TicketDuel.begin(CARDS, HASH, WIN.ticket());
    String other =
        opening.legal().stream()
            .filter(action -> !action.equals(WIN.actions().get(0)))
            .findFirst()
            .orElseThrow();

    assertThat(judge(withAction(0, other)))
        .extracting(Verdict::kind, Verdict::step)
        .containsExactly(Kind.DIVERGENCE, OptionalInt.of(1));
    assertThat(judge(withAction(2, "attack 9 9")))
        .extracting(Verdict::kind, Verdict::step)
        .containsExactly(Kind.ILLEGAL_ACTION, OptionalInt.of(3));
    assertThat(judge(withAction(2, "win")).kind()).isEqualTo(Kind.ILLEGAL_ACTION);
  }

  @Test
  void aClientThatChoosesTheRivalsMovesDivergesAtTheRivalsFirstTurn() {
    Ticket.Terms terms = WIN.ticket().terms();
    DuelGame game = new DuelGame(CARDS);
    Bot<DuelView, DuelAction> greedy = requireNonNull(game.bots().get("greedy"));
    Bot<DuelView, DuelAction> feeble =
        (view, legal, rng) ->
            legal.contains(new DuelAction.End()) ? new DuelAction.End() : Iterables.getLast(legal);
    List<String> actions = new ArrayList<>();
    List<String> prints = new ArrayList<>();
    Playout.run(
        game.rules(),
        game.start(DuelSetup.against(1, DECK), terms.seed()),
        terms.seed(),
        List.of(greedy, feeble),
        2_000,
        (seat, action, step) -> {
          if (seat.equals(Seat.FIRST)) {
            actions.add(game.write(action));
          } else {
            prints.remove(prints.size() - 1);
          }
          prints.add(Fingerprint.of(step.state()));
        });

    assertThat(
            judge(
                new Submission(
                    WIN.ticket(),
                    ImmutableList.copyOf(actions),
                    ImmutableList.copyOf(prints),
                    true,
                    4)))
        .extracting(Verdict::kind, Verdict::step)
        .containsExactly(Kind.DIVERGENCE, OptionalInt.of(actions.indexOf("end") + 1));
  }

  @Test
  void aBetterRankOrAWinThatWasALossIsAFalseClaim() {
    Submission loss = honest(REFEREE.open("loss", ANA, Encounter.free(38), DECK, EXPIRY));

    assertThat(WINS)
        .map(sent -> judge(claiming(sent, true, sent.rank() + 1)).kind())
        .containsOnly(Kind.FALSE_CLAIM);
    assertThat(judge(claiming(loss, true, 0)).kind()).isEqualTo(Kind.FALSE_CLAIM);
    assertThat(judge(claiming(loss, true, 0)).record(loss.ticket(), 7)).isEmpty();
    assertThat(judge(loss).record(loss.ticket(), 7)).contains(new DuelRecord(ANA, 38, false, 0, 7));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 5})
  void aRankOutsideZeroToFourIsRefused(int rank) {
    assertThat(judge(claiming(WIN, true, rank)).kind()).isEqualTo(Kind.MALFORMED);
  }

  @Test
  void aDuelPlayedWithADifferentDeckDivergesAtOnce() {
    Ticket stronger =
        REFEREE.open(WIN.ticket().id(), ANA, Encounter.free(1), Walker.strongDeck(CATALOG), EXPIRY);

    assertThat(judge(under(WIN.ticket(), honest(stronger))))
        .extracting(Verdict::kind, Verdict::step)
        .containsExactly(Kind.DIVERGENCE, OptionalInt.of(1));
  }

  @Test
  void fingerprintsMustMatchAndAloneProveNothing() {
    ImmutableList<String> madeUp =
        ImmutableList.copyOf(Collections.nCopies(WIN.actions().size(), "00112233aabbccdd"));

    assertThat(judge(new Submission(WIN.ticket(), WIN.actions(), madeUp, true, WIN.rank())).kind())
        .isEqualTo(Kind.DIVERGENCE);
    assertThat(
            judge(
                    new Submission(
                        WIN.ticket(), ImmutableList.of(), WIN.fingerprints(), true, WIN.rank()))
                .kind())
        .isEqualTo(Kind.MALFORMED);
  }

  @Test
  void aLogThatIsCutShortIsUnfinishedAndOneThatRunsOnIsIllegal() {
    int all = WIN.actions().size();
    for (int kept : List.of(0, all / 2, all - 1)) {
      Submission cut =
          new Submission(
              WIN.ticket(),
              WIN.actions().subList(0, kept),
              WIN.fingerprints().subList(0, kept),
              true,
              WIN.rank());
      assertThat(judge(cut).kind()).isEqualTo(Kind.UNFINISHED);
    }
    assertThat(judge(padded(all + 1)))
        .extracting(Verdict::kind, Verdict::step)
        .containsExactly(Kind.ILLEGAL_ACTION, OptionalInt.of(all + 1));
  }

  @Test
  void aWinUnderAnotherDuelsTicketDiverges() {
    assertThat(WINS)
        .map(sent -> judge(under(open("another"), sent)).kind())
        .containsOnly(Kind.DIVERGENCE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"id\":\" | \"id\":\"x", "8000-000000000001 | 8000-000000000002",
            "\"rival\":1 | \"rival\":38", "\"terrain\":0 | \"terrain\":1",
        "\"locked\":false | \"locked\":true", "\"deck\":[ | \"deck\":[1,",
            "\"seed\":\" | \"seed\":\"x", "\"name\":\"duel\" | \"name\":\"dual\"",
        "\"version\": | \"version\":9", "\"pack\":\"0 | \"pack\":\"1", "\"rivals\": | \"rivals\":9",
            "\"expiresAtMillis\": | \"expiresAtMillis\":9",
        "\"signature\":\" | \"signature\":\"z"
      })
  void aTicketWithAnyPartAlteredIsForged(String part, String altered) {
    Ticket ticket = Json.read(Json.write(WIN.ticket()).replace(part, altered), Ticket.class);

    assertThat(judge(under(ticket, WIN)).kind()).isEqualTo(Kind.FORGED_TICKET);
  }

  @Test
  void aTicketIsGoodUntilItExpiresAndPaysOnce() {
    Set<String> settled = new HashSet<>();

    assertThat(REFEREE.judge(WIN, EXPIRY, settled::contains).kind()).isEqualTo(Kind.EXPIRED_TICKET);
    assertThat(REFEREE.judge(WIN, EXPIRY - 1, settled::contains).accepted()).isTrue();
    settled.add(WIN.ticket().id());
    assertThat(REFEREE.judge(WIN, EXPIRY - 1, settled::contains))
        .extracting(Verdict::kind, Verdict::reward)
        .containsExactly(Kind.ALREADY_SETTLED, Optional.empty());
    assertThat(WIN.ticket().abandoned()).isEqualTo(new DuelRecord(ANA, 1, false, 0, EXPIRY));
  }

  @Test
  void aTicketFromBeforeAnUpdateIsOfAnotherVersionAndOneFromAnotherServerIsForged() {
    assertThat(new Referee(CARDS, "newer", SECRET).judge(WIN, 0, id -> false).kind())
        .isEqualTo(Kind.OTHER_VERSION);
    assertThat(new Referee(CARDS, HASH, new byte[16]).judge(WIN, 0, id -> false).kind())
        .isEqualTo(Kind.FORGED_TICKET);
    assertThatThrownBy(() -> TicketDuel.begin(CARDS, "newer", WIN.ticket()))
        .hasMessageContainingAll(HASH, "newer");
  }

  @Test
  void anOversizedLogIsRefusedBeforeItIsReplayed() {
    assertThat(judge(padded(Referee.MOST_ACTIONS)).kind())
        .as("replayed up to its first bad step")
        .isEqualTo(Kind.ILLEGAL_ACTION);
    assertThat(judge(padded(Referee.MOST_ACTIONS + 1)).kind()).isEqualTo(Kind.OVERSIZED);
    assertThat(judge(withAction(0, "pick 1" + " ".repeat(1_000))).kind()).isEqualTo(Kind.OVERSIZED);
  }

  @Test
  void theDropDependsOnTheSecretAndOnNothingThatTheClientPlays() {
    Referee other = new Referee(CARDS, HASH, new byte[16]);
    Ticket rerolled =
        REFEREE.open(
            WIN.ticket().id(), ANA, new Encounter(1, 3, false), Walker.strongDeck(CATALOG), 5);
    long agreeing =
        WINS.stream()
            .filter(sent -> other.drops(sent.ticket()).equals(REFEREE.drops(sent.ticket())))
            .count();

    assertThat(agreeing).as("the same ticket under another secret").isZero();
    assertThat(REFEREE.drops(rerolled)).isEqualTo(REFEREE.drops(WIN.ticket()));
  }

  @Test
  void aClientIsShownNoDrop() {
    TicketDuel duel = TicketDuel.begin(CARDS, HASH, WIN.ticket());
    List<DuelEvent> shown = new ArrayList<>();
    for (String action : WIN.actions()) {
      Step.Accepted<TicketDuel, DuelEvent> step = duel.play(action).orThrow();
      shown.addAll(step.events());
      duel = step.state();
    }

    assertThat(((DuelEvent.Rewarded) Iterables.getLast(shown)).drop()).isEmpty();
    assertThat(duel.submission()).isEqualTo(WIN);
  }

  @Test
  void buyingCardsLowersNobodyInTheRanking() {
    Verdict verdict =
        judge(WINS.stream().max(Comparator.comparingInt(Submission::rank)).orElseThrow());
    List<DuelRecord> records = verdict.record(WIN.ticket(), 0).stream().toList();
    Reward reward = verdict.reward().orElseThrow();
    Walker ana = Walker.newGame().go("leave", "shop").owning(CardCollection.of(DECK).plus(reward));

    ana.act("buy " + CATALOG.card(1).password().orElseThrow());

    assertThat(ana.progress().cards().starchips()).isLessThan(reward.starchips());
    assertThat(
            Ranking.of(records, 39, 0, id -> "Ana").standingOf(ANA).orElseThrow().starchipsEarned())
        .isEqualTo(reward.starchips());
  }

  @Test
  void aBadDeckAnUnknownRivalAndAShortSecretAreRefusedAtTheDoor() {
    assertThatThrownBy(() -> REFEREE.open("a", ANA, Encounter.free(1), DECK.subList(0, 39), EXPIRY))
        .hasMessageContaining("39 cards");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> REFEREE.open("a", ANA, Encounter.free(40), DECK, EXPIRY));
    assertThatThrownBy(() -> new Referee(CARDS, HASH, new byte[15]))
        .hasMessageContaining("16 bytes");
  }

  @Test
  void anActionOrAFingerprintMayHaveAHundredCharacters() {
    ImmutableList<String> one = ImmutableList.of("pick 1");

    assertThat(judge(withAction(0, "x".repeat(100))).kind()).isEqualTo(Kind.ILLEGAL_ACTION);
    assertThat(
            judge(new Submission(WIN.ticket(), one, ImmutableList.of("x".repeat(101)), true, 0))
                .kind())
        .isEqualTo(Kind.OVERSIZED);
  }

  @Test
  void aClientsBadActionOrUnknownBotIsRefused() {
    TicketDuel duel = TicketDuel.begin(CARDS, HASH, WIN.ticket());

    assertThat(List.of("end", "win"))
        .map(action -> ((Step.Refused<TicketDuel, DuelEvent>) duel.play(action)).code())
        .containsExactly("duel.play-first", "match.no-such-action");
    assertThatThrownBy(() -> duel.playedOutBy("gredy")).hasMessageContaining("\"greedy\"?");
  }

  private static Ticket open(String id) {
    return REFEREE.open(id, ANA, Encounter.free(1), DECK, EXPIRY);
  }

  private static Submission honest(Ticket ticket) {
    return TicketDuel.begin(CARDS, HASH, ticket).playedOutBy("greedy").submission();
  }

  private static Verdict judge(Submission submission) {
    return REFEREE.judge(submission, 0, id -> false);
  }

  private static Submission under(Ticket ticket, Submission sent) {
    return new Submission(ticket, sent.actions(), sent.fingerprints(), sent.won(), sent.rank());
  }

  private static Submission claiming(Submission sent, boolean won, int rank) {
    return new Submission(sent.ticket(), sent.actions(), sent.fingerprints(), won, rank);
  }

  private static Submission withAction(int index, String action) {
    List<String> actions = new ArrayList<>(WIN.actions());
    actions.set(index, action);
    return new Submission(
        WIN.ticket(), ImmutableList.copyOf(actions), WIN.fingerprints(), true, WIN.rank());
  }

  private static Submission padded(int size) {
    List<String> more = Collections.nCopies(size - WIN.actions().size(), "end");
    return new Submission(
        WIN.ticket(),
        ImmutableList.copyOf(Iterables.concat(WIN.actions(), more)),
        ImmutableList.copyOf(Iterables.concat(WIN.fingerprints(), more)),
        true,
        WIN.rank());
  }
}
