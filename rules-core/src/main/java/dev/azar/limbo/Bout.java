package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.FightSetup;
import dev.azar.kernel.Game;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A Coliseum fight in progress. It holds the actions and not the fight's state, so a host's own
 * fight needs no stored form and adds no type parameter to Limbo.
 *
 * @param teams as they entered it, already rescaled
 * @param contenders by seat
 */
public record Bout(
    long id,
    FightSetup teams,
    Rng seed,
    ImmutableList<Contender> contenders,
    ImmutableList<Played> played) {
  /**
   * One side.
   *
   * @param account empty for a spectre
   * @param deadlineMillis when its time runs out, while it is to act
   */
  public record Contender(Optional<String> account, OptionalLong deadlineMillis) {}

  /** The fight's state under the game that it is played in, for a host that wants typed views. */
  public <S, A> S state(Game<FightSetup, S, A, ?, ?> game) {
    S state = game.start(teams, seed);
    for (Played move : played) {
      A action =
          action(game, state, move.seat(), move.action())
              .orElseThrow(
                  () ->
                      new IllegalStateException(
                          "this fight began under other rules; restart Limbo"));
      state = game.rules().step(state, move.seat(), action).orThrow().state();
    }
    return state;
  }

  /** Only an exact id counts: a looser reading would lean on the JDK's Unicode tables. */
  static <S, A> Optional<A> action(Game<?, S, A, ?, ?> game, S state, Seat seat, String id) {
    return game.rules().legal(state, seat).stream()
        .filter(legal -> game.write(legal).equals(id))
        .findFirst();
  }

  Contender at(Seat seat) {
    return contenders.get(seat.number());
  }

  Seat seatOf(String account) {
    return at(Seat.FIRST).account().equals(Optional.of(account)) ? Seat.FIRST : Seat.SECOND;
  }

  int actionsOf(Seat seat) {
    return (int) played.stream().filter(move -> move.seat().equals(seat)).count();
  }

  Bout withDeadline(Seat seat, OptionalLong millis) {
    List<Contender> changed = new ArrayList<>(contenders);
    changed.set(seat.number(), new Contender(at(seat).account(), millis));
    return new Bout(id, teams, seed, ImmutableList.copyOf(changed), played);
  }

  Bout after(Played move) {
    return new Bout(
        id,
        teams,
        seed,
        contenders,
        ImmutableList.<Played>builder().addAll(played).add(move).build());
  }
}
