package dev.azar.data.live;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.LoadedGame;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.live.*;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps one live match and its journal, as a server would. */
final class Host {
  private static final Map<String, LoadedGame> GAMES = new ConcurrentHashMap<>();

  final LoadedGame game;
  final LiveRules rules;
  LiveMatch live;
  LiveJournal journal = LiveJournal.EMPTY;

  Host(String name, LiveSettings settings) {
    this(name, settings, 1);
  }

  Host(String name, LiveSettings settings, long seed) {
    game = GAMES.computeIfAbsent(name, LoadedGame::of);
    rules = new LiveRules(game::resume);
    Map<String, String> options = name.equals("duel") ? Map.of("versus", "true") : Map.of();
    live = rules.open(game.startInMemory(options, Rng.of(seed)), settings, 0);
  }

  /** Returns the refusal's code, if any. */
  Optional<String> send(LiveCommand command, long now) {
    Step<LiveMatch, LiveEvent> step = rules.step(live, command, now);
    if (step instanceof Step.Refused<LiveMatch, LiveEvent> refused) {
      return Optional.of(refused.code());
    }
    live = step.orThrow().state();
    journal = journal.plus(step.orThrow().events());
    return Optional.empty();
  }

  Optional<String> play(Seat seat, String action, long now) {
    return send(new LiveCommand.Play(seat, rules.match(live).nextStep(), action), now);
  }

  List<LiveEvent> tick(long now) {
    int before = live.lastEvent();
    send(new LiveCommand.Tick(), now);
    return journal.shownToSpectatorsSince(before);
  }

  /** Forgets all but the stored text. */
  void restart() {
    live = LiveFile.read(InputFile.ofText("match", LiveFile.text(live)));
    journal =
        LiveJournal.EMPTY.plus(
            journal.events().stream()
                .map(event -> Json.read(Json.write(event), LiveEvent.class))
                .toList());
  }
}
