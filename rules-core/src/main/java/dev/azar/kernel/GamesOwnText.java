package dev.azar.kernel;

import java.util.List;

/** Presents a game that does not use the catalogue, in the words of its own methods. */
record GamesOwnText<A, E, V>(Game<?, ?, A, E, V> game, Audience audience)
    implements Presenter<A, E, V> {
  @Override
  public String draw(V view) {
    return game.draw(view);
  }

  @Override
  public List<String> narrate(List<E> events, V view) {
    return audience.seat().isPresent()
        ? game.narrate(events, view)
        : events.stream().map(game::tell).toList();
  }

  @Override
  public String explain(A action, V view) {
    return game.explain(action, view);
  }
}
