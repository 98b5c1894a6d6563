package dev.azar.sim.cli.internal.play;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Json;
import dev.azar.data.LoadedWorld;
import dev.azar.data.internal.NamedEvents;
import dev.azar.kernel.Match;
import dev.azar.kernel.Played;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.kernel.WorldReplay;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes {@code replay --format json}: one document, with a line for each step. */
final class ReplayJson {
  private final RulesId rules;
  private final StringJoiner steps =
      new StringJoiner(",\n    ", "[\n    ", "\n  ]").setEmptyValue("[]");
  private final Map<String, Object> ending = new LinkedHashMap<>();
  private int count;

  ReplayJson(RulesId rules) {
    this.rules = rules;
  }

  /** Adds the step that led to this state, as the seat may know it or else whole. */
  void add(Match state, Optional<Seat> seat) {
    Played played = state.lastPlayed().orElseThrow();
    Map<String, Object> step = newStep();
    step.put("seat", played.seat().number());
    // Another seat's action may be a secret, so only its events speak for it.
    if (seat.isEmpty() || seat.get().equals(played.seat())) {
      step.put("action", played.action());
    }
    step.put(
        "events",
        seat.map(state::shown).orElseGet(state::events).stream()
            .map(event -> NamedEvents.ofStored(event, state::nameOf))
            .toList());
    step.put("text", seat.map(state::tell).orElseGet(state::tellAll));
    steps.add(Json.write(step));
  }

  void add(LoadedWorld world, WorldReplay.Rerun rerun) {
    Map<String, Object> step = newStep();
    step.put("atMillis", rerun.entry().atMillis());
    step.put("action", Json.read(rerun.entry().command(), JsonNode.class));
    rerun.refusal().ifPresent(code -> step.put("refused", code));
    step.put(
        "events",
        rerun.events().stream().map(event -> NamedEvents.ofStored(event, world::nameOf)).toList());
    step.put("text", rerun.told());
    steps.add(Json.write(step));
  }

  void end(Turn turn) {
    if (turn instanceof Turn.Over over) {
      Map<String, Object> outcome = new LinkedHashMap<>();
      outcome.put("winners", over.outcome().winners().stream().map(Seat::number).toList());
      outcome.put("reason", over.outcome().reason());
      ending.put("outcome", outcome);
    }
  }

  /** Returns the document, given why the replay does not verify if it does not. */
  String text(Optional<String> failure) {
    failure.ifPresent(cause -> ending.put("differs", cause));
    StringJoiner fields = new StringJoiner(",\n  ", "{\n  ", "\n}");
    fields.add("\"rules\": " + Json.write(rules)).add("\"steps\": " + steps);
    ending.forEach((name, value) -> fields.add(Json.write(name) + ": " + Json.write(value)));
    return fields.toString();
  }

  private Map<String, Object> newStep() {
    Map<String, Object> step = new LinkedHashMap<>();
    step.put("step", ++count);
    return step;
  }
}
