package dev.azar.chess;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Optional;

/** A move in 15 bits, for the hot path: from, to, and the ordinal of a promotion or 0. */
final class PackedMove {
  private static final ImmutableList<Optional<Role>> PROMOTION =
      Arrays.stream(Role.values())
          .map(role -> Optional.of(role).filter(Role.PROMOTIONS::contains))
          .collect(toImmutableList());

  private PackedMove() {}

  static int of(int from, int to, int promotion) {
    return from | to << 6 | promotion << 12;
  }

  static int of(Move move) {
    return of(
        move.from().ordinal(),
        move.to().ordinal(),
        move.promotion().isPresent() ? move.promotion().get().ordinal() : 0);
  }

  static int from(int move) {
    return move & 63;
  }

  static int to(int move) {
    return move >>> 6 & 63;
  }

  static int promotion(int move) {
    return move >>> 12;
  }

  static Move unpack(int move) {
    return new Move(Square.of(from(move)), Square.of(to(move)), PROMOTION.get(promotion(move)));
  }
}
