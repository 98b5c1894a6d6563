package dev.azar.kernel;

import java.util.List;
import java.util.Optional;

/**
 * Checks {@link Law#OF_GAMES} on each state of a match.
 *
 * <pre>{@code
 * Laws<ChessSetup> laws = Laws.of(new ChessGame(), Json.codec());
 * Optional<Violation> broken = laws.checkRandomMatch(ChessSetup.STANDARD, Rng.of(1), 200);
 * }</pre>
 *
 * <p>A step that throws breaks a law; what any other method of the game throws is passed on. A
 * check depends only on the setup, the seed and the actions, so a violation can be repeated.
 */
public final class Laws<U> {
  private final Game<U, ?, ?, ?, ?> game;
  private final Codec codec;
  private final Watcher watcher;

  /** Observes a check, so that a report can say how much of the game it reached. */
  @FunctionalInterface
  public interface Watcher {
    /** Called for each accepted step that was checked, whether it was played or only tried. */
    void checked(Object action, List<?> events);

    /** Called each time that the secrecy law has been checked for one seat in one state. */
    default void checkedSecrecy(SecrecyTrial trial) {}

    /**
     * Called once for each step whose events the secrecy law did not compare, with those of its
     * events for which {@link Game#discloses} is true.
     */
    default void excused(List<?> disclosingEvents) {}

    /**
     * Called each time that {@link Game#imagine} was given a view, with whether it gave a state.
     */
    default void checkedImagination(boolean imagined) {}

    /** Called when a match has kept every law, with whether it reached its end. */
    default void matchChecked(boolean finished) {}
  }

  /**
   * How much the secrecy law had to work with, for one seat in one state. The twin is the state
   * that {@link Game#withOtherSecrets} gave.
   *
   * @param twinDiffered whether the twin differed from the real state at all
   * @param twinDifferedBeyondRng whether it differed in something other than an {@link Rng}
   * @param legalityExcused whether {@link Game#legalityBetraysSecrets} was true, so that legal
   *     actions and refusals were not compared
   */
  public record SecrecyTrial(
      boolean twinDiffered, boolean twinDifferedBeyondRng, boolean legalityExcused) {}

  private Laws(Game<U, ?, ?, ?, ?> game, Codec codec, Watcher watcher) {
    this.game = game;
    this.codec = codec;
    this.watcher = watcher;
  }

  /** Returns a checker for a game. The codec is the one that saves its states. */
  public static <U> Laws<U> of(Game<U, ?, ?, ?, ?> game, Codec codec) {
    return new Laws<>(game, codec, (action, events) -> {});
  }

  /** Returns the same checker with a watcher. */
  public Laws<U> watchedBy(Watcher watcher) {
    return new Laws<>(game, codec, watcher);
  }

  /** Checks a match of up to {@code maxSteps} actions, drawn uniformly from the legal ones. */
  public Optional<Violation> checkRandomMatch(U setup, Rng seed, int maxSteps) {
    Rng luck = Playout.botLuck(seed);
    return new MatchChecker<>(game, setup, codec, seed, watcher)
        .walk(
            (step, legal) ->
                step < maxSteps
                    ? Optional.of(luck.fork(step).draws().pick(legal))
                    : Optional.empty());
  }

  /** Checks the match that these actions make, as far as they are legal. */
  public Optional<Violation> check(U setup, Rng seed, List<Played> actions) {
    return new MatchChecker<>(game, setup, codec, seed, watcher)
        .walk(
            (step, legal) ->
                step < actions.size()
                    ? Optional.of(actions.get(step)).filter(legal::contains)
                    : Optional.empty());
  }

  /**
   * Checks the match of a replay, as far as its actions are legal. The digests play no part, so it
   * also suits a game that does not repeat itself, or one that has been mended since.
   */
  public Optional<Violation> check(Replay replay) {
    return check(
        GameTypes.readSetup(game, codec, replay.setup()),
        replay.seed(),
        replay.steps().stream().map(step -> new Played(step.seat(), step.action())).toList());
  }

  /**
   * Searches for a shorter way to break the same law from the same setup and seed. The search is
   * bounded, so the result is short but not always the shortest.
   */
  public Violation shrink(U setup, Rng seed, Violation found) {
    return new ViolationShrinker(
            picker -> new MatchChecker<>(game, setup, codec, seed, watcher).walk(picker), found)
        .shortest();
  }
}
