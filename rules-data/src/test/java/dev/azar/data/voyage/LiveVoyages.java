package dev.azar.data.voyage;

import dev.azar.data.pack.Packs;
import dev.azar.data.text.Language;
import dev.azar.fishing.Dial;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.voyage.LiveVoyage;
import dev.azar.voyage.LiveVoyageCommand;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.LiveVoyagePack;
import dev.azar.voyage.LiveVoyageRules;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.LiveVoyageWorld;
import dev.azar.voyage.VoyageTask;
import java.util.ArrayList;
import java.util.List;

/** A player of the embedded voyage pack, moved by hand. */
final class LiveVoyages {
  static final LiveVoyagePack PACK = Packs.standard(new LiveVoyagePackType());
  static final LiveVoyageWorld WORLD = new LiveVoyageWorld(PACK, Language.of("en"));
  static final LiveVoyageRules RULES = WORLD.machine();
  private static final Language ENGLISH = Language.of("en");

  /** Midnight UTC on 1 January 2026, when season 1 begins. */
  static final long EPOCH = 1_767_225_600_000L;

  static final LiveVoyageCommand CAST = new LiveVoyageCommand.Cast();
  static final LiveVoyageCommand PRESS = new LiveVoyageCommand.Press();
  static final LiveVoyageCommand TICK = new LiveVoyageCommand.Tick();

  final List<LiveVoyageEvent> events = new ArrayList<>();
  LiveVoyage state;

  LiveVoyages(long seed) {
    this(RULES.start(new LiveVoyageSetup("ana", 1), Rng.of(seed)));
    send(TICK, EPOCH);
  }

  LiveVoyages(LiveVoyage state) {
    this.state = state;
  }

  /** When the needle is next on the middle of the target. */
  static long middle(Dial dial) {
    return dial.startMillis() + dial.difficulty().middleMillis(dial.passes());
  }

  /** Returns the refusal's code, or "accepted". */
  String attempt(LiveVoyageCommand command, long atMillis) {
    Step<LiveVoyage, LiveVoyageEvent> step = RULES.step(state, command, atMillis);
    return step instanceof Step.Refused<?, ?> refused ? refused.code() : "accepted";
  }

  void send(LiveVoyageCommand command, long atMillis) {
    var step = RULES.step(state, command, atMillis).orThrow();
    state = step.state();
    events.addAll(step.events());
  }

  void send(LiveVoyageCommand command) {
    send(command, state.nowMillis());
  }

  /** Casts until a fish bites. */
  VoyageTask.FishOn hook() {
    while (!(state.task() instanceof VoyageTask.FishOn)) {
      send(CAST);
      send(TICK, RULES.nextWake(state).orElseThrow());
    }
    return (VoyageTask.FishOn) state.task();
  }

  void land() {
    hook();
    while (state.task() instanceof VoyageTask.FishOn fight) {
      send(PRESS, middle(fight.dial()));
    }
  }

  <T> List<T> told(Class<T> kind) {
    return events.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  static String inEnglish(LiveVoyageEvent event) {
    return WORLD.tell(event, ENGLISH);
  }
}
