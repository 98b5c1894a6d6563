package dev.azar.web;

import static com.google.common.base.Preconditions.checkState;

import dev.azar.kernel.Bots;
import dev.azar.kernel.Game;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.teavm.jso.JSObject;

/** A game with the writers of its values: what every kind of match gives to JavaScript. */
record GameCodec<U, S, A, E, V>(
    Game<U, S, A, E, V> game,
    Js.Writer<A> actions,
    Js.Writer<E> events,
    Js.Writer<V> views,
    Optional<Function<V, Presenter<A, E, V>>> presenter) {
  String draw(V view) {
    return presenter.isPresent() ? presenter.get().apply(view).draw(view) : game.draw(view);
  }

  private String explain(A action, V view) {
    return presenter.isPresent()
        ? presenter.get().apply(view).explain(action, view)
        : game.explain(action, view);
  }

  private List<String> narrate(List<E> shown, V view) {
    return presenter.isPresent()
        ? presenter.get().apply(view).narrate(shown, view)
        : game.narrate(shown, view);
  }

  List<A> read(List<String> ids, V view) {
    return ids.stream().map(id -> game.read(id, view).orElseThrow()).toList();
  }

  JSObject options(List<A> legal, V view) {
    return Js.array(
        legal,
        action -> {
          JSObject option = Js.object();
          Js.put(option, "id", Js.of(game.write(action)));
          Js.put(option, "action", actions.write(action));
          Js.put(option, "text", Js.of(explain(action, view)));
          return option;
        });
  }

  String suggest(String bot, List<A> legal, V view, Rng luck) {
    checkState(!legal.isEmpty(), "there is no action to suggest");
    return game.write(Bots.named(game, bot).choose(view, legal, luck));
  }

  JSObject accepted(Object match, List<E> shown, V view) {
    JSObject step = Js.object();
    Js.put(step, "accepted", Js.of(true));
    Js.put(step, "match", Js.exported(match));
    Js.put(step, "events", Js.array(shown, events));
    List<String> told = new ArrayList<>(shown.isEmpty() ? List.of() : narrate(shown, view));
    told.removeIf(String::isEmpty);
    Js.put(step, "text", Js.array(told, sentence -> Js.of(sentence)));
    return step;
  }

  static JSObject refused(Step.Refused<?, ?> refused) {
    JSObject step = Js.object();
    Js.put(step, "accepted", Js.of(false));
    Js.put(step, "code", Js.of(refused.code()));
    Js.put(step, "reason", Js.of(refused.reason()));
    return step;
  }
}
