package dev.azar.duel;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/** The score, rank and drop of a finished duel. */
final class VictoryScore {
  private static final Rng.Label DROP = Rng.label("duel.drop");

  private VictoryScore() {}

  static Victory victory(Catalog catalog, Duel duel, Finish finish) {
    Seat winner = finish.winner();
    int score = catalog.score(finish.ending(), counter -> count(catalog, duel, winner, counter));
    Rank rank = catalog.rank(score);
    OptionalInt rival = duel.terms().rival();
    OptionalInt drop =
        winner.number() == 0 && rival.isPresent()
            ? OptionalInt.of(
                catalog
                    .pools
                    .drops(rival.getAsInt(), rank.table())
                    .draw(duel.rng().fork(DROP).draws()))
            : OptionalInt.empty();
    return new Victory(winner, finish.ending(), score, rank, drop);
  }

  static int count(Catalog catalog, Duel duel, Seat seat, Counter counter) {
    Side side = duel.side(seat);
    Deeds deeds = side.field().deeds();
    return switch (counter) {
      case TURNS -> (duel.turn() - 1 + seat.number()) / 2;
      case ATTACK_WINS -> deeds.attackWins();
      case DEFENSE_WINS -> deeds.defenseWins();
      case FACE_DOWN_PLAYS -> deeds.faceDownPlays();
      case FUSIONS -> deeds.fusions();
      case EQUIPS -> deeds.equips();
      case MAGIC -> deeds.magic();
      case TRAPS -> deeds.traps();
      case CARDS_DRAWN -> catalog.limits.deck() - side.deckSize();
      case LIFE -> side.field().life();
    };
  }
}
