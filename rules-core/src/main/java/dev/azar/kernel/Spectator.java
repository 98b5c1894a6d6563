package dev.azar.kernel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What an onlooker may know of a game: only what every seat may know, so that a player gains
 * nothing by watching their own match. The secrecy law holds a game to that.
 *
 * <pre>{@code
 * public Optional<Spectator<Table, Event, ?>> spectator() {
 *   return Optional.of(new Spectator<>(PublicTable.class, PublicTable::of, Optional::of));
 * }
 * }</pre>
 *
 * @param <S> the state
 * @param <E> an event
 * @param <W> the onlooker's view
 * @param view gives what an onlooker may know of a state
 * @param shown gives an event as an onlooker may know it, or nothing
 */
public record Spectator<S, E, W>(
    Class<W> viewType, Function<S, W> view, Function<E, Optional<E>> shown) {
  /**
   * Returns the onlooker who sees just what one seat does. That is right for a solo game, for one
   * without secrets, and where that seat knows nothing that the others do not.
   */
  public static <S, E, V> Spectator<S, E, V> behind(
      Seat seat, Rules<S, ?, E, V> rules, Class<V> viewType) {
    return new Spectator<>(
        viewType, state -> rules.view(state, seat), event -> rules.shown(event, seat));
  }

  ImmutableList<E> shownOf(List<E> events) {
    return events.stream().flatMap(event -> shown.apply(event).stream()).collect(toImmutableList());
  }
}
