package com.example.referee;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Json;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelGame;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.live.LiveEvent;
import dev.azar.live.LiveMatch;
import dev.azar.live.LiveRules;
import dev.azar.live.LiveView;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The one kind of message that a live duel's client gets. All of it is made from what that client
 * may know.
 *
 * @param now the server's time, against which a view's deadlines count
 * @param view empty until both players have come
 * @param events those that the client has not had yet
 * @param explained what each legal action would do
 * @param refusal why the client's last move was refused
 */
record LiveUpdate(
    long now,
    Optional<LiveView> view,
    List<Told> events,
    Map<String, String> explained,
    Optional<String> refusal) {
  private static final DuelGame GAME = new DuelGame(Duels.PACK.content());

  /** An event, with the duel's own events in it as sentences. */
  record Told(LiveEvent event, List<String> text) {}

  static LiveUpdate waiting(long now) {
    return new LiveUpdate(now, Optional.empty(), List.of(), Map.of(), Optional.empty());
  }

  /** An empty seat is a spectator. */
  static LiveUpdate of(
      LiveRules rules,
      LiveMatch live,
      List<LiveEvent> missed,
      Optional<Seat> seat,
      Words words,
      long now) {
    return new LiveUpdate(
        now,
        seat.map(own -> rules.view(live, own)).or(() -> Optional.of(rules.spectatorView(live))),
        missed.stream()
            .map(event -> seat.map(event::shownTo).orElseGet(event::shownToSpectators))
            .map(shown -> new Told(shown, tell(shown, audience(seat, words))))
            .toList(),
        seat.<Map<String, String>>map(own -> rules.match(live).in(words).explain(own))
            .orElse(Map.of()),
        Optional.empty());
  }

  LiveUpdate refusing(Optional<String> reason) {
    return new LiveUpdate(now, view, events, explained, reason);
  }

  private static Audience audience(Optional<Seat> seat, Words words) {
    ImmutableList.Builder<String> names = ImmutableList.builder();
    Seat.upTo(2)
        .forEach(
            each ->
                names.add(
                    words.say(
                        seat.isPresent() ? "page.live.opponent" : "page.live.seat", "seat", each)));
    return new Audience(words, seat, names.build());
  }

  private static List<String> tell(LiveEvent shown, Audience audience) {
    if (!(shown instanceof LiveEvent.Stepped stepped)) {
      return List.of();
    }
    return stepped.events().stream()
        .map(json -> Json.read(json, DuelEvent.class))
        .map(event -> GAME.tell(event, audience))
        .filter(sentence -> !sentence.isEmpty())
        .toList();
  }
}
