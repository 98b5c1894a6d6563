package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.story.StoryAccount.OpenDuel;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The server's side of an online story, as pure functions of a {@link StoryAccount}. It decides
 * from that record alone which duel the player may open, on which terrain and with which deck, and
 * moves the story on only for a duel that it has replayed. Immutable and safe to share.
 *
 * <pre>{@code
 * StoryReferee referee = new StoryReferee(pack.content(), pack.ref().hash(), secret, DAY);
 * StoryAccount account = referee.signUp(UUID.randomUUID(), "Ana");
 * StoryAnswer answer = referee.answer(account, request, now);
 * }</pre>
 *
 * <p>Store an answer only if the stored account still has the revision that it was made from.
 */
public final class StoryReferee {
  private static final int SLOT = 1;

  private final OnlineSteps steps;
  private final Referee referee;
  private final Versions versions;
  private final byte[] secret;
  private final long ticketLifeMillis;

  /**
   * A referee of stories under one pack.
   *
   * @param packHash the hash that clients' packs must have
   * @param secret 16 bytes or more, random, and known to the server alone
   * @param ticketLifeMillis how long a duel may stay open before it counts as lost
   */
  public StoryReferee(StoryPack pack, String packHash, byte[] secret, long ticketLifeMillis) {
    checkArgument(ticketLifeMillis > 0, "a ticket cannot last %s ms", ticketLifeMillis);
    this.steps = new OnlineSteps(new StoryGame(pack));
    this.referee = new Referee(pack.duel(), packHash, secret);
    this.versions = rules().solo().versions(packHash);
    this.secret = secret.clone();
    this.ticketLifeMillis = ticketLifeMillis;
  }

  /**
   * A new account at the first scene. Its id decides its starter deck and its deals, so the server
   * must choose it, and never twice. A bad name is an {@link
   * dev.azar.kernel.InvalidValueException}.
   */
  public StoryAccount signUp(UUID id, String name) {
    Rng seed = Rng.fromSecret(secret, "account:" + id);
    Progress first = rules().start(new StorySetup.NewGame(name), seed).progress();
    CloudSave beginning = CloudSave.next(List.of(), SLOT, first);
    return new StoryAccount(
        id, 1, first, beginning, false, 0, Optional.empty(), Optional.empty(), Optional.empty());
  }

  /**
   * Returns the player to the last save, with the cards and starchips that they own now. A player
   * with an open duel stays in it, so signing in again is no way out of a bad deal.
   */
  public StoryAnswer signIn(StoryAccount account, long nowMillis) {
    StoryAnswer current = refresh(account, nowMillis);
    Story story = current.account().story();
    Story loaded = OnlineSteps.atLastSave(story);
    if (current.account().duel().isPresent() || loaded.equals(story)) {
      return current;
    }
    return new StoryAnswer(
        current.account().next(loaded, account.saved(), Optional.empty()),
        ImmutableList.of(new StoryEvent.Loaded(loaded.progress().scene())),
        current.record(),
        Optional.empty());
  }

  /**
   * The account as of now. An open duel whose time is up is lost. One that was opened under other
   * rules or another pack gets a new ticket, since the player is not to blame for an upgrade.
   */
  public StoryAnswer refresh(StoryAccount account, long nowMillis) {
    if (account.duel().isEmpty()) {
      return StoryAnswer.unchanged(account);
    }
    OpenDuel open = account.duel().get();
    Ticket.Terms terms = open.ticket().terms();
    if (nowMillis >= terms.expiresAtMillis()) {
      return settle(account, open, Optional.empty(), open.ticket().abandoned());
    }
    return StoryAnswer.unchanged(
        terms.versions().playsLike(versions)
            ? account
            : open(account, account.story(), terms.encounter(), open.free(), nowMillis));
  }

  /**
   * Takes a request whole, or refuses it whole. No request makes it throw. The request that made
   * the account's present revision may be sent again: it gets the same events, and pays nothing.
   */
  public StoryAnswer answer(StoryAccount account, StoryRequest request, long nowMillis) {
    StoryAnswer current = refresh(account, nowMillis);
    if (current.record().isPresent()) {
      return current.refusing(
          code(Verdict.Kind.EXPIRED_TICKET), "That duel ran out of time, and counts as lost.");
    }
    if (current.account().revision() != account.revision()) {
      return current.refusing(
          code(Verdict.Kind.OTHER_VERSION), "The game was updated, so that duel starts again.");
    }
    if (request.format() != StoryRequest.FORMAT) {
      return current.refusing(
          "story.other-format",
          "The game and its server are of different versions. Update the game.");
    }
    String fingerprint = Fingerprint.of(request);
    if (account.receipt().filter(last -> last.request().equals(fingerprint)).isPresent()) {
      return StoryAnswer.of(account, account.receipt().get().events());
    }
    StoryAnswer answer =
        request instanceof StoryRequest.Moves moves
            ? move(account, moves, nowMillis)
            : close(account, request, nowMillis);
    return answer.refusal().isPresent()
        ? answer
        : new StoryAnswer(
            answer.account().with(new StoryAccount.Receipt(fingerprint, answer.events())),
            answer.events(),
            answer.record(),
            Optional.empty());
  }

  private StoryAnswer move(StoryAccount account, StoryRequest.Moves moves, long nowMillis) {
    StoryAnswer unchanged = StoryAnswer.unchanged(account);
    if (moves.revision() != account.revision()) {
      return stale(account);
    }
    if (account.duel().isPresent()) {
      return unchanged.refusing("story.in-duel", "Finish the duel first.");
    }
    if (Referee.isOversized(moves.actions())) {
      return unchanged.refusing(code(Verdict.Kind.OVERSIZED), "That is too many moves at once.");
    }
    Story story = account.story();
    Optional<StoryEvent> told = Optional.empty();
    for (String action : moves.actions()) {
      if (told.isPresent()) {
        return unchanged.refusing("story.waiting", "No move may follow a save or a duel's start.");
      }
      Step<Story, StoryEvent> step = steps.step(story, action);
      if (step instanceof Step.Refused<Story, StoryEvent> refused) {
        return unchanged.refusing(refused.code(), refused.reason());
      }
      story = step.orThrow().state();
      told = step.orThrow().events().stream().filter(OnlineSteps::needsServer).findFirst();
    }
    if (story.phase() instanceof StoryPhase.Building) {
      return unchanged.refusing("story.building", "Finish building your deck first.");
    }
    if (!story.progress().equals(moves.progress())) {
      return unchanged.refusing(
          "story.false-progress", "That is not where the server's record and those moves lead.");
    }
    return arrive(account, story, ImmutableList.copyOf(told.stream().toList()), nowMillis);
  }

  private StoryAnswer arrive(
      StoryAccount account, Story story, ImmutableList<StoryEvent> told, long nowMillis) {
    Optional<StoryEvent.DuelBegan> began = OnlineSteps.opening(told);
    if (began.isPresent()) {
      Encounter encounter = began.get().encounter();
      return StoryAnswer.of(open(account, story, encounter, began.get().free(), nowMillis), told);
    }
    CloudSave saved =
        told.isEmpty()
            ? account.saved()
            : CloudSave.next(List.of(account.saved()), SLOT, story.saved());
    return StoryAnswer.of(account.next(story, saved, Optional.empty()), told);
  }

  private StoryAccount open(
      StoryAccount account, Story story, Encounter encounter, boolean free, long nowMillis) {
    Story counted = story.countingDuel();
    Ticket ticket =
        referee.open(
            account.id() + "/" + counted.duels(),
            account.id(),
            encounter,
            story.progress().cards().deck(),
            LongMath.saturatedAdd(nowMillis, ticketLifeMillis));
    return account.next(counted, account.saved(), Optional.of(new OpenDuel(ticket, free)));
  }

  /** Only the account's own open ticket can be closed, so no other win moves its story. */
  private StoryAnswer close(StoryAccount account, StoryRequest request, long nowMillis) {
    String id =
        request instanceof StoryRequest.Result result
            ? result.submission().ticket().id()
            : ((StoryRequest.Forfeit) request).ticket();
    if (account.duel().filter(open -> open.ticket().id().equals(id)).isEmpty()) {
      return stale(account);
    }
    OpenDuel open = account.duel().get();
    Ticket ticket = open.ticket();
    if (!(request instanceof StoryRequest.Result result)) {
      int rival = ticket.terms().encounter().rival();
      DuelRecord loss = new DuelRecord(account.id(), rival, false, 0, nowMillis);
      return settle(account, open, Optional.empty(), loss);
    }
    Verdict verdict =
        result.submission().ticket().equals(ticket)
            ? referee.judge(result.submission(), nowMillis, unused -> false)
            : Verdict.of(Verdict.Kind.FORGED_TICKET, "That is not the ticket that was issued.");
    return verdict
        .record(ticket, nowMillis)
        .map(record -> settle(account, open, verdict.reward(), record))
        .orElseGet(
            () -> StoryAnswer.unchanged(account).refusing(code(verdict.kind()), verdict.reason()));
  }

  private StoryAnswer settle(
      StoryAccount account, OpenDuel open, Optional<Reward> reward, DuelRecord record) {
    Step.Accepted<Story, StoryEvent> step =
        rules().fights().settle(account.story(), record.rival(), open.free(), reward).orThrow();
    return new StoryAnswer(
        account.next(step.state(), account.saved(), Optional.empty()),
        step.events(),
        Optional.of(record),
        Optional.empty());
  }

  private StoryRules rules() {
    return steps.game().rules();
  }

  private static StoryAnswer stale(StoryAccount account) {
    return StoryAnswer.unchanged(account)
        .refusing("story.stale", "Your story has moved on elsewhere, so this was not taken.");
  }

  private static String code(Verdict.Kind kind) {
    return "referee." + Names.of(kind);
  }
}
