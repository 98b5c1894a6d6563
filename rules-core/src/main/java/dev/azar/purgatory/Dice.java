package dev.azar.purgatory;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.Color;
import dev.azar.chess.Piece;
import dev.azar.chess.Position;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who is offered the dice, what they must show, and where a piece comes back. */
record Dice(DiceSettings settings, ByRole worth) {
  private static final SquareSet HOME_RANKS = SquareSet.rank(0).with(SquareSet.rank(1));

  Offer offerFor(Identity identity) {
    return new Offer(identity, settings.needs().of(identity.role()));
  }

  CampaignEvent.DiceRolled roll(Identity identity, Rng stream) {
    Draws draws = stream.draws();
    ImmutableList<Integer> faces =
        IntStream.range(0, settings.count())
            .mapToObj(die -> draws.between(1, settings.sides()))
            .collect(toImmutableList());
    return new CampaignEvent.DiceRolled(
        faces, faces.stream().mapToInt(face -> face).sum() >= offerFor(identity).needs());
  }

  /** The most valuable of the dead; among equals, the latest to die. */
  Optional<Identity> dearest(ImmutableList<Identity> dead) {
    return dead.stream()
        .reduce(
            (earlier, later) ->
                worth.of(later.role()) >= worth.of(earlier.role()) ? later : earlier);
  }

  /** Its home, or else the nearest square of the first two ranks where it can stand. */
  static Optional<Square> returnSquare(Position position, Identity identity) {
    SquareSet fit = SquareSet.EMPTY;
    for (Square square : HOME_RANKS.with(identity.home())) {
      if (position.pieceAt(square).isEmpty() && returned(position, identity, square).isPresent()) {
        fit = fit.with(square);
      }
    }
    return fit.isEmpty() ? Optional.empty() : Optional.of(fit.nearestTo(identity.home()));
  }

  /**
   * It is White's turn, so a piece that gave check, like a pawn on the first rank, makes no
   * position.
   */
  static Optional<Position> returned(Position position, Identity identity, Square square) {
    return position.with(square, Optional.of(new Piece(Color.WHITE, identity.role())));
  }

  /**
   * The first board without these identities. One from another chapter's board takes the place of
   * the lowest piece of its kind. A piece stays if Black's king would be left to take.
   */
  static Position without(Position start, List<Identity> absent) {
    Position position = start;
    for (Identity identity : absent) {
      Position before = position;
      position =
          Stream.concat(Stream.of(identity.home()), before.pieces().keySet().stream())
              .filter(square -> standsAt(before, identity, square))
              .findFirst()
              .flatMap(square -> before.with(square, Optional.empty()))
              .orElse(before);
    }
    return position;
  }

  private static boolean standsAt(Position position, Identity identity, Square square) {
    return position.pieceAt(square).equals(Optional.of(new Piece(Color.WHITE, identity.role())));
  }
}
