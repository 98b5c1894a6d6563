package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelView;
import dev.azar.duel.Rank;
import dev.azar.duel.Victory;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.pcollections.ConsPStack;
import org.pcollections.PStack;

/**
 * A client's side of a refereed duel: it plays a ticket, rival included, and keeps the log. It is
 * immutable.
 *
 * <pre>{@code
 * TicketDuel duel = TicketDuel.begin(pack.content().duel(), pack.ref().hash(), ticket);
 * duel = duel.play(duel.legal().get(0)).orThrow().state();
 * Submission submission = duel.playedOutBy("greedy").submission();
 * }</pre>
 */
public final class TicketDuel {
  private static final Rng.Label BOT = Rng.label("story.ticket-bot");

  private record LoggedAction(String action, String fingerprint) {}

  private final SoloDuel solo;
  private final Ticket ticket;
  private final Duel duel;
  private final PStack<LoggedAction> newestFirst;

  private TicketDuel(SoloDuel solo, Ticket ticket, Duel duel, PStack<LoggedAction> newestFirst) {
    this.solo = solo;
    this.ticket = ticket;
    this.duel = duel;
    this.newestFirst = newestFirst;
  }

  /**
   * Deals the ticket's duel. If it is for other versions, an {@link IllegalArgumentException} says
   * so.
   */
  public static TicketDuel begin(DuelPack pack, String packHash, Ticket ticket) {
    return begin(new SoloDuel(pack), packHash, ticket);
  }

  static TicketDuel begin(SoloDuel solo, String packHash, Ticket ticket) {
    Ticket.Terms terms = ticket.terms();
    Versions own = solo.versions(packHash);
    checkArgument(
        terms.versions().playsLike(own),
        "the ticket is for %s, and this client plays %s",
        terms.versions(),
        own);
    return new TicketDuel(
        solo, ticket, solo.deal(terms.encounter(), terms.deck(), terms.seed()), ConsPStack.empty());
  }

  /** Whether the duel has ended. Until then it is always the player's move. */
  public boolean isOver() {
    return solo.isOver(duel);
  }

  /** What the player may know. */
  public DuelView view() {
    return solo.view(duel);
  }

  /** The ids of the player's legal actions. */
  public ImmutableList<String> legal() {
    return solo.legal(duel).stream().map(solo.game()::write).collect(toImmutableList());
  }

  /**
   * Takes an action by its id, and lets the rival answer. The events are those the player may see.
   */
  public Step<TicketDuel, DuelEvent> play(String action) {
    Optional<DuelAction> known = solo.read(duel, action);
    return known.isPresent() ? play(known.get()) : SoloDuel.unknownAction();
  }

  /** The same, for an action that is already typed. */
  public Step<TicketDuel, DuelEvent> play(DuelAction action) {
    Step<Duel, DuelEvent> step = solo.step(duel, action);
    if (step instanceof Step.Refused<Duel, DuelEvent> refused) {
      return refused.passedOn();
    }
    Duel next = step.orThrow().state();
    List<DuelEvent> shown = new ArrayList<>();
    for (DuelEvent event : step.orThrow().events()) {
      solo.shown(event).ifPresent(seen -> shown.add(withoutDrop(seen)));
    }
    return Step.accepted(
        new TicketDuel(
            solo,
            ticket,
            next,
            newestFirst.plus(new LoggedAction(solo.game().write(action), Fingerprint.of(next)))),
        shown);
  }

  /** The duel after one of the duel's bots, such as {@code greedy}, has played the rest of it. */
  public TicketDuel playedOutBy(String botName) {
    Bot<DuelView, DuelAction> bot = Bots.named(solo.game(), botName);
    Rng luck = ticket.terms().seed().fork(BOT);
    TicketDuel now = this;
    for (int step = newestFirst.size(); !now.isOver() && step < Referee.MOST_ACTIONS; step++) {
      now =
          now.play(bot.choose(now.view(), solo.legal(now.duel), luck.fork(step))).orThrow().state();
    }
    return now;
  }

  /** The log so far, with the honest claim. */
  public Submission submission() {
    ImmutableList<LoggedAction> log = ImmutableList.copyOf(newestFirst).reverse();
    Optional<Rank> earned = solo.won(duel).map(Victory::rank);
    return new Submission(
        ticket,
        log.stream().map(LoggedAction::action).collect(toImmutableList()),
        log.stream().map(LoggedAction::fingerprint).collect(toImmutableList()),
        earned.isPresent(),
        earned.map(Rank::grade).orElse(0));
  }

  /** The duel draws a drop from its own seed, but the one that is paid is the referee's. */
  private static DuelEvent withoutDrop(DuelEvent event) {
    return event instanceof DuelEvent.Rewarded won
        ? new DuelEvent.Rewarded(
            won.seat(), won.score(), won.rank(), won.starchips(), OptionalInt.empty())
        : event;
  }
}
