package dev.azar.live;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.kernel.World;
import java.util.List;
import java.util.function.BiFunction;

/** A live match as a world, for the laws and for replays of its commands. */
public final class LiveWorld implements World<LiveSetup, LiveMatch, LiveCommand, LiveEvent> {
  private static final int LONGEST_PAUSE_MILLIS = 4_000;

  private final LiveRules rules;
  private final BiFunction<LiveSetup, Rng, Match> starter;

  /** Creates the world. The function starts the game's match for a setup and a seed. */
  public LiveWorld(LiveRules rules, BiFunction<LiveSetup, Rng, Match> starter) {
    this.rules = rules;
    this.starter = starter;
  }

  @Override
  public LiveRules machine() {
    return rules;
  }

  @Override
  public LiveMatch start(LiveSetup setup, Rng seed) {
    return rules.open(starter.apply(setup, seed), setup.settings(), 0);
  }

  @Override
  public LiveCommand tick() {
    return new LiveCommand.Tick();
  }

  /** Mostly good moves, but also stale and unknown ones, and some at the moment of a timeout. */
  @Override
  public Timed<LiveCommand> sample(LiveMatch live, long nowMillis, Rng rng) {
    Draws draws = rng.draws();
    long soon = nowMillis + draws.below(LONGEST_PAUSE_MILLIS);
    long at =
        draws.percent(5)
            ? Math.max(nowMillis, live.nextWake().orElse(soon) - draws.below(2))
            : soon;
    Seat anyone = new Seat(draws.below(live.seats().size() + 1));
    int kind = draws.below(100);
    if (kind < 10) {
      return new Timed<>(at, tick());
    }
    if (kind < 30) {
      return new Timed<>(
          at, kind < 16 ? new LiveCommand.Disconnect(anyone) : new LiveCommand.Reconnect(anyone));
    }
    Match match = rules.match(live);
    List<Seat> toAct = match.seats().stream().filter(match.turn()::awaits).toList();
    if (kind < 35 || toAct.isEmpty()) {
      String action = kind == 30 ? Match.CONCEDE : "?";
      return new Timed<>(at, new LiveCommand.Play(anyone, match.nextStep(), action));
    }
    Seat seat = draws.pick(toAct);
    int step = match.nextStep() - (kind < 42 ? 1 : 0);
    return new Timed<>(at, new LiveCommand.Play(seat, step, draws.pick(match.legal(seat))));
  }

  @Override
  public String tell(LiveEvent event) {
    if (event instanceof LiveEvent.Stepped stepped) {
      return "Seat " + stepped.seat() + " takes step " + stepped.step() + ".";
    }
    if (event instanceof LiveEvent.TimedOut late) {
      return "Seat " + late.seat() + (late.away() ? " is away too long." : " runs out of time.");
    }
    if (event instanceof LiveEvent.Conceded conceded) {
      return "Seat " + conceded.seat() + " concedes.";
    }
    return "The match is over: " + ((LiveEvent.Ended) event).outcome().reason() + ".";
  }

  @Override
  public String tell(LiveEvent event, Words words) {
    if (event instanceof LiveEvent.Stepped stepped) {
      return words.say(
          "live.stepped", "player", name(stepped.seat(), words), "step", stepped.step());
    }
    if (event instanceof LiveEvent.TimedOut late) {
      return words.say(
          late.away() ? "live.away" : "live.timed-out", "player", name(late.seat(), words));
    }
    if (event instanceof LiveEvent.Conceded conceded) {
      return words.say("live.conceded", "player", name(conceded.seat(), words));
    }
    List<String> winners =
        ((LiveEvent.Ended) event)
            .outcome().winners().stream().map(seat -> name(seat, words)).toList();
    return words.say("live.ended", "count", winners.size(), "players", words.list(winners));
  }

  private static String name(Seat seat, Words words) {
    return words.say("match.player", "number", seat.number() + 1);
  }
}
