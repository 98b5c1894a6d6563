package dev.azar.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** A duel or a story with no server. In both games, one seat acts at a time. */
public final class LocalMatch<U, S, A, E, V> {
  private final GameCodec<U, S, A, E, V> codec;
  private final Rules<S, A, E, V> rules;
  private final U setup;
  private final S state;
  private final int steps;

  private LocalMatch(GameCodec<U, S, A, E, V> codec, U setup, S state, int steps) {
    this.codec = codec;
    this.rules = codec.game().rules();
    this.setup = setup;
    this.state = state;
    this.steps = steps;
  }

  static <U, S, A, E, V> LocalMatch<U, S, A, E, V> start(
      GameCodec<U, S, A, E, V> codec, U setup, Rng seed) {
    return new LocalMatch<>(codec, setup, codec.game().start(setup, seed), 0);
  }

  @JSExport
  public JSObject turn() {
    return Codec.writeTurn(rules.turn(state));
  }

  @JSExport
  public JSObject view(JSObject seat) {
    return codec.views().write(rules.view(state, seat(seat)));
  }

  @JSExport
  public String draw(JSObject seat) {
    return codec.draw(rules.view(state, seat(seat)));
  }

  @JSExport
  public String fingerprint() {
    return Fingerprint.of(state);
  }

  @JSExport
  public JSObject legal() {
    return Js.array(rules.legal(state, mover()), action -> Js.of(codec.game().write(action)));
  }

  @JSExport
  public JSObject options() {
    return codec.options(rules.legal(state, mover()), rules.view(state, mover()));
  }

  @JSExport
  public String suggest(JSObject bot) {
    return codec.suggest(
        Js.optional(bot, Js::text).orElseGet(() -> codec.game().defaultBot(setup, mover())),
        rules.legal(state, mover()),
        rules.view(state, mover()),
        Rng.of(steps));
  }

  @JSExport
  public JSObject play(JSObject id, JSObject seat) {
    Seat viewer = seat(seat);
    Step<S, E> step =
        codec
            .game()
            .read(Js.text(id), rules.view(state, mover()))
            .map(action -> rules.step(state, mover(), action))
            .orElseGet(() -> Step.refused("match.no-such-action", "That is no action here."));
    if (step instanceof Step.Refused<S, E> refused) {
      return GameCodec.refused(refused);
    }
    S next = step.orThrow().state();
    List<E> shown =
        step.orThrow().events().stream()
            .flatMap(event -> rules.shown(event, viewer).stream())
            .toList();
    return codec.accepted(
        new LocalMatch<>(codec, setup, next, steps + 1), shown, rules.view(next, viewer));
  }

  private Seat mover() {
    return rules.turn(state) instanceof Turn.ToAct toAct ? toAct.seats().get(0) : Seat.FIRST;
  }

  private Seat seat(JSObject given) {
    Seat seat = Js.optional(given, Codec::readSeat).orElse(Seat.FIRST);
    checkArgument(seat.number() < codec.game().seats(setup), "there is no seat %s", seat);
    return seat;
  }
}
