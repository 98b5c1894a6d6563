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
 * <p>A check depends only on the setup, the seed and the actions, so a violation can be repeated.
 */
public final class Laws<U> {
  private final Game<U, ?, ?, ?, ?> game;
  private final Codec codec;

  private Laws(Game<U, ?, ?, ?, ?> game, Codec codec) {
    this.game = game;
    this.codec = codec;
  }

  /** The laws of a game, with the codec that saves its states. */
  public static <U> Laws<U> of(Game<U, ?, ?, ?, ?> game, Codec codec) {
    return new Laws<>(game, codec);
  }

  /** Checks a match of up to {@code maxSteps} actions, drawn uniformly from the legal ones. */
  public Optional<Violation> checkRandomMatch(U setup, Rng seed, int maxSteps) {
    Rng luck = Playout.botLuck(seed);
    return new LawWalk<>(game, codec, seed)
        .walk(
            setup,
            (step, legal) ->
                step < maxSteps
                    ? Optional.of(luck.fork(step).draws().pick(legal))
                    : Optional.empty());
  }

  /** Checks the match that these actions make, as far as they are legal. */
  public Optional<Violation> check(U setup, Rng seed, List<Played> actions) {
    return new LawWalk<>(game, codec, seed)
        .walk(
            setup,
            (step, legal) ->
                step < actions.size()
                    ? Optional.of(actions.get(step)).filter(legal::contains)
                    : Optional.empty());
  }
}
