package dev.azar.live;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Machine;
import dev.azar.kernel.Match;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * The rules of a live match, which put clocks around a {@link Match} of any game.
 *
 * <pre>{@code
 * LiveRules rules = new LiveRules(chess::resume);
 * LiveMatch live = rules.open(match, LiveSettings.of(TimeControl.perPlayer(180_000, 2_000)), now);
 * Step<LiveMatch, LiveEvent> step = rules.step(live, new LiveCommand.Play(seat, 1, "e2e4"), now);
 * }</pre>
 *
 * <p>Timeouts fire before a command, so a timeout beats a move of the same millisecond. The
 * refusals are those of {@link Match#play}. A refused command fires no timeout; the next tick does.
 */
public final class LiveRules implements Machine<LiveMatch, LiveCommand, LiveEvent> {
  private static final RulesId ID = new RulesId("live", 1);

  private final Function<SavedMatch, Match> resume;

  /** Creates the rules for the matches that this function resumes, as {@code LoadedGame} does. */
  public LiveRules(Function<SavedMatch, Match> resume) {
    this.resume = resume;
  }

  @Override
  public RulesId id() {
    return ID;
  }

  /**
   * Opens a live match with every seat connected, and starts the clocks of those that are to act.
   *
   * @throws IllegalArgumentException if play has begun, or the game lacks the settings' bot
   */
  public LiveMatch open(Match match, LiveSettings settings, long nowMillis) {
    checkArgument(match.nextStep() == 1, "a live match opens before the first action");
    settings.bot().ifPresent(match::checkBot);
    Turn turn = match.turn();
    SeatClock full = settings.time().newClock();
    return new LiveMatch(
        settings,
        match.saveWithoutHistory(),
        match.seats().stream()
            .map(seat -> turn.awaits(seat) ? full.started(nowMillis) : full)
            .map(clock -> new LiveSeat(clock, OptionalLong.empty(), 0))
            .collect(toImmutableList()),
        turn instanceof Turn.Over over ? Optional.of(over.outcome()) : Optional.empty(),
        0,
        nowMillis);
  }

  @Override
  public Step<LiveMatch, LiveEvent> step(LiveMatch live, LiveCommand command, long nowMillis) {
    Optional<Seat> seat = seatOf(command);
    if (seat.isPresent() && seat.get().number() >= live.seats().size()) {
      return Step.refused("match.no-such-seat", "This match has no seat " + seat.get() + ".");
    }
    long now = Math.max(nowMillis, live.changedAtMillis());
    LiveDraft draft = new LiveDraft(live, resume);
    draft.fireTimers(now);
    if (command instanceof LiveCommand.Play play) {
      Optional<Step<LiveMatch, LiveEvent>> refusal = draft.play(play, now);
      if (refusal.isPresent()) {
        return refusal.get();
      }
    } else if (seat.isPresent()) {
      draft.setAway(seat.get(), command instanceof LiveCommand.Disconnect, now);
    }
    // The turn may have passed to a seat that has no time left.
    draft.fireTimers(now);
    return Step.accepted(draft.state(), draft.events());
  }

  @Override
  public OptionalLong nextWake(LiveMatch live) {
    return live.nextWake();
  }

  /** Returns what the seat may know. Throws if the match has no such seat. */
  public LiveView view(LiveMatch live, Seat seat) {
    Match match = match(live);
    ImmutableList<String> legal =
        live.outcome().isPresent() ? ImmutableList.of() : match.legal(seat);
    return view(live, match, Optional.of(seat), match.view(seat), legal);
  }

  /** Returns what anyone may know. Throws unless the game {@link Match#allowsSpectators}. */
  public LiveView spectatorView(LiveMatch live) {
    Match match = match(live);
    return view(live, match, Optional.empty(), match.spectatorView(), ImmutableList.of());
  }

  /** Returns the game's match as it stands, without its history, to draw it or to ask a bot. */
  public Match match(LiveMatch live) {
    return resume.apply(live.match());
  }

  private static LiveView view(
      LiveMatch live,
      Match match,
      Optional<Seat> viewer,
      String game,
      ImmutableList<String> legal) {
    return new LiveView(
        viewer,
        match.nextStep(),
        live.lastEvent(),
        live.outcome().<Turn>map(Turn.Over::new).orElseGet(match::turn),
        live.seats().stream()
            .map(
                seat ->
                    new LiveView.Timing(
                        seat.clock().leftMillis(),
                        live.outcome().isEmpty() ? seat.due(live.settings()) : OptionalLong.empty(),
                        seat.awaySince().isPresent()))
            .collect(toImmutableList()),
        game,
        legal);
  }

  private static Optional<Seat> seatOf(LiveCommand command) {
    if (command instanceof LiveCommand.Play play) {
      return Optional.of(play.seat());
    }
    if (command instanceof LiveCommand.Disconnect gone) {
      return Optional.of(gone.seat());
    }
    return command instanceof LiveCommand.Reconnect back
        ? Optional.of(back.seat())
        : Optional.empty();
  }
}
