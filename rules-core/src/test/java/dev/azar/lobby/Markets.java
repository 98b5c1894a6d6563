package dev.azar.lobby;

import dev.azar.kernel.Codec;
import dev.azar.kernel.Match;
import dev.azar.kernel.Pennies;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Replayed;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import java.util.Map;
import java.util.Optional;

/**
 * The games that the tests' rooms play. "market" has three rounds and "long" sixty, "pairs" seats
 * two at each table, and "buggy" throws at its first action.
 */
final class Markets implements Games {
  private final Market market = new Market();
  private final Codec codec = new Pennies.Shelf();

  @Override
  public Optional<Match> start(String game, int roomSeats, Rng seed) {
    return Optional.ofNullable(
            Map.of(
                    "market",
                    new Market.Size(roomSeats, 3, false),
                    "long",
                    new Market.Size(roomSeats, 60, false),
                    "pairs",
                    new Market.Size(2, 3, false),
                    "buggy",
                    new Market.Size(roomSeats, 3, true))
                .get(game))
        .map(size -> Match.start(market, size, seed, codec));
  }

  @Override
  public Match resume(String game, SavedMatch saved) {
    return Match.resume(market, saved, codec);
  }

  Replayed replay(Replay replay) {
    return Match.replay(market, replay, codec);
  }
}
