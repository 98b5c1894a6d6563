package dev.azar.purgatory;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.Square;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * White's identities during one game.
 *
 * @param dead those still dead, in the order in which they died
 */
public record Army(ImmutableSortedMap<Square, Identity> living, ImmutableList<Identity> dead) {
  static Army of(Position start) {
    SortedMap<Square, Identity> living = new TreeMap<>();
    for (Square square : start.squaresOf(Color.WHITE)) {
      living.put(square, new Identity(start.pieceAt(square).orElseThrow().role(), square));
    }
    return new Army(ImmutableSortedMap.copyOfSorted(living), ImmutableList.of());
  }

  Army moved(Move move) {
    SortedMap<Square, Identity> next = new TreeMap<>(living);
    next.put(move.to(), requireNonNull(next.remove(move.from())));
    return new Army(ImmutableSortedMap.copyOfSorted(next), dead);
  }

  Army lost(Square square) {
    SortedMap<Square, Identity> next = new TreeMap<>(living);
    Identity fallen = requireNonNull(next.remove(square));
    return new Army(
        ImmutableSortedMap.copyOfSorted(next),
        ImmutableList.<Identity>builder().addAll(dead).add(fallen).build());
  }

  /** The latest to die comes back. */
  Army revivedAt(Square square) {
    SortedMap<Square, Identity> next = new TreeMap<>(living);
    next.put(square, latestDead());
    return new Army(ImmutableSortedMap.copyOfSorted(next), dead.subList(0, dead.size() - 1));
  }

  Identity latestDead() {
    return dead.get(dead.size() - 1);
  }
}
