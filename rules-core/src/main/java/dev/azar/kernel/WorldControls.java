package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;

/**
 * How a person plays a {@link World} by hand, as in {@code azar play}. The clock is simulated. It
 * stands still at the prompt, moves when the person types {@code wait}, and runs by itself for as
 * long as there is a {@link #frame}.
 *
 * @param <S> the state
 * @param <C> a command
 */
public interface WorldControls<S, C> {
  /**
   * What a typed line comes to.
   *
   * @param commands to send in order, at the present time, until one is refused
   * @param text to show first; empty for none
   */
  record Reply<C>(ImmutableList<C> commands, String text) {
    /** Returns a reply that sends one command. */
    public static <C> Reply<C> send(C command) {
      return new Reply<>(ImmutableList.of(command), "");
    }

    /** Returns a reply that only shows something. */
    public static <C> Reply<C> show(String text) {
      return new Reply<>(ImmutableList.of(), text);
    }
  }

  /**
   * One moment of something that happens in real time.
   *
   * @param line its picture, in at most 79 characters
   * @param key what pressing a key does now, if anything
   */
  record Frame<C>(String line, Optional<Key<C>> key) {}

  /**
   * A press whose time matters. Through a pipe there is no real time, so its time is typed instead.
   *
   * @param originMillis the time that typed times count from
   * @param hint what someone who types times needs to know
   */
  record Key<C>(C command, long originMillis, String hint) {}

  /** Returns a sentence or two on what may be typed. */
  String help();

  /** Returns the screen. It must show only what the player may know. */
  String draw(S state, long nowMillis);

  /** Reads a line that was typed. It never throws: text that means nothing gets an explanation. */
  Reply<C> read(S state, String typed, long nowMillis);

  /** Returns lines that may be typed now, for completion. */
  default List<String> choices(S state) {
    return List.of();
  }

  /** Returns whether a frame may ever have a {@link Key}, so that the help says how to press it. */
  default boolean hasKey() {
    return false;
  }

  /** Returns the time at which a new game begins. */
  default long startMillis() {
    return 0;
  }

  /** Returns what is moving now, if anything is. A state that has a frame must have a next wake. */
  default Optional<Frame<C>> frame(S state, long nowMillis) {
    return Optional.empty();
  }
}
