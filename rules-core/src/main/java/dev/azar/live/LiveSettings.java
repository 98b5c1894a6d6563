package dev.azar.live;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * The host's choices for one live match.
 *
 * <pre>{@code
 * LiveSettings.of(TimeControl.perDecision(30_000)).withBot("greedy").withGrace(60_000);
 * }</pre>
 *
 * @param bot the one that {@link OnTimeout#BOT} asks; if empty, the game's default for the seat
 * @param graceMillis how long a seat may stay disconnected; if empty, for as long as its clock
 *     lasts
 * @param mostStandIns how many actions in a row are played for a seat; its next timeout is a
 *     forfeit, so that a deserted match ends even in a game that can loop
 */
public record LiveSettings(
    TimeControl time,
    OnTimeout onTimeout,
    Optional<String> bot,
    OptionalLong graceMillis,
    int mostStandIns) {
  private static final int USUAL_STAND_INS = 200;
  private static final int MOST_STAND_INS = 10_000;

  /** Checks the ranges. */
  public LiveSettings {
    graceMillis.ifPresent(millis -> TimeControl.checkSpan("the grace period", millis, 1));
    checkArgument(
        mostStandIns >= 1 && mostStandIns <= MOST_STAND_INS,
        "mostStandIns must be from 1 to %s, but is %s",
        MOST_STAND_INS,
        mostStandIns);
    checkArgument(
        bot.isEmpty() || onTimeout == OnTimeout.BOT,
        "a bot is named, but a timeout does not ask a bot");
  }

  /** Returns settings under which a timeout is a forfeit, and a disconnect has no limit. */
  public static LiveSettings of(TimeControl time) {
    return new LiveSettings(
        time, OnTimeout.FORFEIT, Optional.empty(), OptionalLong.empty(), USUAL_STAND_INS);
  }

  /** Returns these with another answer to a timeout, and with no bot named. */
  public LiveSettings withOnTimeout(OnTimeout answer) {
    return new LiveSettings(time, answer, Optional.empty(), graceMillis, mostStandIns);
  }

  /** Returns these with a bot, such as {@code greedy} or {@code mcts:200}, to answer a timeout. */
  public LiveSettings withBot(String name) {
    return new LiveSettings(time, OnTimeout.BOT, Optional.of(name), graceMillis, mostStandIns);
  }

  /** Returns these with a limit on how long a seat may stay disconnected. */
  public LiveSettings withGrace(long millis) {
    return new LiveSettings(time, onTimeout, bot, OptionalLong.of(millis), mostStandIns);
  }

  /** Returns these with another limit on the actions in a row that are played for a seat. */
  public LiveSettings withMostStandIns(int actions) {
    return new LiveSettings(time, onTimeout, bot, graceMillis, actions);
  }
}
