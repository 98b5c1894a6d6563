package dev.azar.web;

import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelView;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.story.TicketDuel;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** A {@link TicketDuel} for JavaScript. */
public final class TicketMatch {
  private final GameCodec<?, ?, DuelAction, DuelEvent, DuelView> codec;
  private final TicketDuel duel;
  private final int steps;

  TicketMatch(GameCodec<?, ?, DuelAction, DuelEvent, DuelView> codec, TicketDuel duel, int steps) {
    this.codec = codec;
    this.duel = duel;
    this.steps = steps;
  }

  @JSExport
  public boolean isOver() {
    return duel.isOver();
  }

  @JSExport
  public JSObject view() {
    return codec.views().write(duel.view());
  }

  @JSExport
  public String draw() {
    return codec.draw(duel.view());
  }

  @JSExport
  public JSObject legal() {
    return Js.array(duel.legal(), id -> Js.of(id));
  }

  @JSExport
  public JSObject options() {
    return codec.options(actions(), duel.view());
  }

  @JSExport
  public String suggest(JSObject bot) {
    String name = Js.optional(bot, Js::text).orElse("greedy");
    return codec.suggest(name, actions(), duel.view(), Rng.of(steps));
  }

  @JSExport
  public JSObject play(JSObject id) {
    Step<TicketDuel, DuelEvent> step = duel.play(Js.text(id));
    if (step instanceof Step.Refused<TicketDuel, DuelEvent> refused) {
      return GameCodec.refused(refused);
    }
    TicketDuel next = step.orThrow().state();
    return codec.accepted(
        new TicketMatch(codec, next, steps + 1), step.orThrow().events(), next.view());
  }

  @JSExport
  public JSObject submission() {
    return Codec.writeSubmission(duel.submission());
  }

  private List<DuelAction> actions() {
    return codec.read(duel.legal(), duel.view());
  }
}
