package dev.azar.chess;

import com.google.common.base.Ascii;
import dev.azar.kernel.AsText;
import java.util.Optional;

/**
 * A move, written in UCI: {@code e2e4}, {@code e7e8q}. Castling is the king's move, {@code e1g1}.
 */
@AsText("A move in UCI: \"e2e4\", \"e7e8q\". Castling is the king's move, \"e1g1\".")
public record Move(Square from, Square to, Optional<Role> promotion) {
  /** A move with no promotion. */
  public static Move of(Square from, Square to) {
    return new Move(from, to, Optional.empty());
  }

  /** Reads UCI; empty if the text is not that. */
  public static Optional<Move> tryParse(String uci) {
    if (uci.length() != 4 && uci.length() != 5) {
      return Optional.empty();
    }
    Optional<Square> from = Square.tryParse(uci.substring(0, 2));
    Optional<Square> to = Square.tryParse(uci.substring(2, 4));
    Optional<Role> promotion =
        uci.length() == 4
            ? Optional.empty()
            : Role.ofLetter(uci.charAt(4)).filter(Role.PROMOTIONS::contains);
    return from.isPresent() && to.isPresent() && promotion.isPresent() == (uci.length() == 5)
        ? Optional.of(new Move(from.get(), to.get(), promotion))
        : Optional.empty();
  }

  /** Reads UCI. */
  public static Move parse(String uci) {
    return tryParse(uci)
        .orElseThrow(
            () -> new IllegalArgumentException("\"" + uci + "\" is no move like e2e4 or e7e8q."));
  }

  @Override
  public String toString() {
    return from.toString()
        + to
        + promotion.map(role -> Ascii.toLowerCase("" + role.letter())).orElse("");
  }
}
