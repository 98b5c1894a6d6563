package dev.azar.live;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Match;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Played;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A live match while one command changes it. */
final class LiveDraft {
  private final Function<SavedMatch, Match> resume;
  private final LiveSettings settings;
  private final List<LiveSeat> seats;
  private final List<LiveEvent> events = new ArrayList<>();
  private final int earlierEvents;
  private SavedMatch saved;
  private Optional<Outcome> outcome;
  private long changedAt;

  /** Resumed on first use, since an idle tick or a disconnect never needs it. */
  private @Nullable Match match;

  LiveDraft(LiveMatch live, Function<SavedMatch, Match> resume) {
    this.resume = resume;
    this.settings = live.settings();
    this.seats = new ArrayList<>(live.seats());
    this.earlierEvents = live.lastEvent();
    this.saved = live.match();
    this.outcome = live.outcome();
    this.changedAt = live.changedAtMillis();
  }

  LiveMatch state() {
    return new LiveMatch(
        settings, saved, ImmutableList.copyOf(seats), outcome, nextNumber() - 1, changedAt);
  }

  List<LiveEvent> events() {
    return events;
  }

  /** Fires each timeout that is due, in time order. */
  void fireTimers(long now) {
    for (OptionalLong due = state().nextWake();
        due.isPresent() && due.getAsLong() <= now;
        due = state().nextWake()) {
      timeOut(due.getAsLong());
    }
  }

  /** Plays a seat's own action, and returns its refusal if there is one. */
  Optional<Step<LiveMatch, LiveEvent>> play(LiveCommand.Play play, long now) {
    if (outcome.isPresent()) {
      return Optional.of(Step.outOfTurn(new Turn.Over(outcome.get())));
    }
    Step<Match, Played> step = match().play(play.step(), play.seat(), play.action());
    if (step instanceof Step.Refused<Match, Played> refused) {
      return Optional.of(refused.passedOn());
    }
    seats.set(
        play.seat().number(), new LiveSeat(seat(play.seat()).clock(), OptionalLong.empty(), 0));
    if (play.action().equals(Match.CONCEDE)) {
      events.add(new LiveEvent.Conceded(nextNumber(), now, play.seat()));
    }
    advance(step.orThrow().state(), play.seat(), now);
    return Optional.empty();
  }

  /** A repeated disconnect does not start the grace period again. */
  void setAway(Seat seat, boolean away, long now) {
    if (outcome.isEmpty() && seat(seat).awaySince().isPresent() != away) {
      OptionalLong since = away ? OptionalLong.of(now) : OptionalLong.empty();
      seats.set(seat.number(), seat(seat).withAwaySince(since));
      changedAt = now;
    }
  }

  /** Seats that forfeit in the same millisecond lose together. Stand-ins act in seat order. */
  private void timeOut(long due) {
    List<Seat> late =
        Seat.upTo(seats.size()).stream()
            .filter(seat -> seat(seat).due(settings).equals(OptionalLong.of(due)))
            .toList();
    List<Seat> losers = late.stream().filter(this::mustForfeit).toList();
    if (losers.isEmpty()) {
      standIn(late.get(0), due);
    } else {
      forfeit(losers, due);
    }
  }

  private boolean mustForfeit(Seat seat) {
    return settings.onTimeout() == OnTimeout.FORFEIT
        || seat(seat).standIns() >= settings.mostStandIns();
  }

  private void standIn(Seat seat, long due) {
    announceTimeout(seat, due, settings.onTimeout());
    Match before = match();
    String action =
        settings.onTimeout() == OnTimeout.BOT
            ? before.suggest(seat, settings.bot().orElseGet(() -> before.defaultBot(seat)))
            : before.legal(seat).get(0);
    LiveSeat late = seat(seat);
    seats.set(seat.number(), new LiveSeat(late.clock(), late.awaySince(), late.standIns() + 1));
    advance(before.play(before.nextStep(), seat, action).orThrow().state(), seat, due);
  }

  private void forfeit(List<Seat> losers, long due) {
    losers.forEach(seat -> announceTimeout(seat, due, OnTimeout.FORFEIT));
    boolean abandoned = losers.stream().allMatch(seat -> graceRanOut(seat, due));
    ImmutableList<Seat> winners =
        Seat.upTo(seats.size()).stream()
            .filter(seat -> !losers.contains(seat))
            .collect(toImmutableList());
    follow(new Turn.Over(new Outcome(winners, abandoned ? "abandoned" : "timeout")), due);
  }

  private void announceTimeout(Seat seat, long due, OnTimeout answer) {
    events.add(new LiveEvent.TimedOut(nextNumber(), due, seat, graceRanOut(seat, due), answer));
  }

  private boolean graceRanOut(Seat seat, long due) {
    return seat(seat).absenceDue(settings).equals(OptionalLong.of(due));
  }

  private void advance(Match next, Seat actor, long now) {
    // An action that leaves the turn where it was earns nothing, or repeating it would gain time.
    boolean completesTurn = seats.size() == 1 || !next.turn().equals(match().turn());
    long earned = completesTurn ? settings.time().incrementMillis() : 0;
    seats.set(actor.number(), seat(actor).with(seat(actor).clock().stopped(now, earned)));
    match = next;
    saved = next.saveWithoutHistory();
    var secrets =
        new LiveEvent.Secrets(
            saved.steps().get(0),
            next.seats().stream().map(next::shown).collect(toImmutableList()));
    ImmutableList<String> open =
        next.allowsSpectators() ? next.shownToSpectators() : ImmutableList.of();
    events.add(
        new LiveEvent.Stepped(
            nextNumber(), now, next.nextStep() - 1, actor, open, Optional.of(secrets)));
    follow(next.turn(), now);
  }

  /** Runs the clocks of the seats that are to act, and stops the others. */
  private void follow(Turn turn, long now) {
    for (Seat seat : Seat.upTo(seats.size())) {
      SeatClock clock = seat(seat).clock();
      seats.set(
          seat.number(),
          seat(seat).with(turn.awaits(seat) ? clock.started(now) : clock.stopped(now, 0)));
    }
    changedAt = now;
    if (turn instanceof Turn.Over over) {
      outcome = Optional.of(over.outcome());
      events.add(new LiveEvent.Ended(nextNumber(), now, over.outcome()));
    }
  }

  private Match match() {
    if (match == null) {
      match = resume.apply(saved);
    }
    return match;
  }

  private LiveSeat seat(Seat seat) {
    return seats.get(seat.number());
  }

  private int nextNumber() {
    return earlierEvents + events.size() + 1;
  }
}
