package dev.azar.limbo;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.FightSetup;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Runs the Coliseum's fights, in any game for two teams: prompts, clocks, spectres and pay. */
record ColiseumFights<S, A, E, V>(QueueSettings settings, Game<FightSetup, S, A, E, V> game) {
  private static final Rng.Label FIGHT = Rng.label("limbo.fight");
  private static final Rng.Label SPECTRE = Rng.label("limbo.spectre-play");
  private static final ImmutableList<Seat> SEATS = Seat.upTo(2);

  /** Starts a fight. With no second account, a spectre has seat 1. */
  void open(
      LimboDraft limbo,
      long id,
      FightSetup setup,
      String first,
      Optional<String> second,
      String secondName) {
    int level = setup.first().get(0).level();
    limbo.put(first, limbo.run(first).at(new Encounter.InBout(id)));
    limbo.tell(
        first, new LimboNews.FightBegan(id, Seat.FIRST, secondName, second.isEmpty(), level));
    if (second.isPresent()) {
      limbo.put(second.get(), limbo.run(second.get()).at(new Encounter.InBout(id)));
      limbo.tell(
          second.get(),
          new LimboNews.FightBegan(id, Seat.SECOND, limbo.session(first).name(), false, level));
    }
    ImmutableList<Bout.Contender> contenders =
        ImmutableList.of(
            new Bout.Contender(Optional.of(first), OptionalLong.empty()),
            new Bout.Contender(second, OptionalLong.empty()));
    new BoutDraft(
            limbo,
            new Bout(id, setup, limbo.rng.fork(FIGHT).fork(id), contenders, ImmutableList.of()))
        .goOn();
  }

  Step<Limbo, LimboEvent> act(LimboDraft limbo, LimboCommand.Act command) {
    Optional<Bout> bout =
        boutOf(limbo, command.account()).filter(own -> own.id() == command.bout());
    if (bout.isEmpty()) {
      return Step.refused("limbo.no-such-fight", "You are not in that fight.");
    }
    Seat seat = bout.get().seatOf(command.account());
    if (bout.get().at(seat).deadlineMillis().isEmpty()
        || command.number() != bout.get().actionsOf(seat)) {
      return Step.refused(
          "limbo.stale-action", "That choice is not the one you are asked for now.");
    }
    BoutDraft fight = new BoutDraft(limbo, bout.get());
    Optional<A> action = Bout.action(game, fight.state, seat, command.action());
    if (action.isEmpty()) {
      return Step.refused("limbo.no-such-action", "That is not one of your actions.");
    }
    fight.play(seat, action.get());
    fight.goOn();
    return limbo.accepted();
  }

  void timeOut(LimboDraft limbo, String account) {
    BoutDraft fight = new BoutDraft(limbo, boutOf(limbo, account).orElseThrow());
    Seat seat = fight.bout.seatOf(account);
    A first = game.rules().legal(fight.state, seat).get(0);
    limbo.tell(account, new LimboNews.TimedOut(game.write(first)));
    fight.play(seat, first);
    fight.goOn();
  }

  /** Repeats the account's open prompt, if it has one. Its deadline stays. */
  void promptAgain(LimboDraft limbo, String account) {
    boutOf(limbo, account)
        .filter(bout -> bout.at(bout.seatOf(account)).deadlineMillis().isPresent())
        .ifPresent(bout -> new BoutDraft(limbo, bout).tellPrompt(bout.seatOf(account)));
  }

  void surrenderIfFighting(LimboDraft limbo, String account) {
    boutOf(limbo, account)
        .ifPresent(
            bout ->
                close(
                    limbo,
                    bout,
                    Outcome.win(SEATS.get(1 - bout.seatOf(account).number()), "surrender")));
  }

  void dropAll(LimboDraft limbo) {
    limbo.bouts.values().forEach(bout -> close(limbo, bout, Outcome.noWinner("restart")));
  }

  private void close(LimboDraft limbo, Bout bout, Outcome outcome) {
    limbo.bouts = limbo.bouts.minus(bout.id());
    boolean spectre = bout.at(Seat.SECOND).account().isEmpty();
    for (Seat seat : SEATS) {
      Optional<String> account = bout.at(seat).account();
      if (account.isPresent()) {
        stopClock(limbo, bout.at(seat));
        limbo.put(account.get(), limbo.run(account.get()).resolved());
        limbo.tell(account.get(), ending(outcome, seat, spectre));
      }
    }
  }

  private LimboNews ending(Outcome outcome, Seat seat, boolean spectre) {
    if (outcome.wonBy(seat)) {
      return new LimboNews.FightEnded(
          LimboNews.Ending.WON,
          outcome.reason(),
          spectre ? 0 : 1,
          spectre ? settings.spectrePay() : settings.pay());
    }
    return new LimboNews.FightEnded(
        outcome.winners().isEmpty() ? LimboNews.Ending.UNDECIDED : LimboNews.Ending.LOST,
        outcome.reason(),
        0,
        0);
  }

  private static void stopClock(LimboDraft limbo, Bout.Contender contender) {
    contender
        .deadlineMillis()
        .ifPresent(
            due -> limbo.cancel(due, LimboAlarm.Kind.TURN, contender.account().orElseThrow()));
  }

  private static Optional<Bout> boutOf(LimboDraft limbo, String account) {
    return limbo.encounter(account, Encounter.InBout.class).map(in -> limbo.bouts.get(in.bout()));
  }

  /** The mutable copy of one fight that a step works on. */
  private final class BoutDraft {
    private final LimboDraft limbo;
    private Bout bout;
    private S state;

    BoutDraft(LimboDraft limbo, Bout bout) {
      this.limbo = limbo;
      this.bout = bout;
      this.state = bout.state(game);
    }

    void play(Seat seat, A action) {
      Step.Accepted<S, E> step = game.rules().step(state, seat, action).orThrow();
      stopClock(limbo, bout.at(seat));
      bout =
          bout.withDeadline(seat, OptionalLong.empty()).after(new Played(seat, game.write(action)));
      state = step.state();
      SEATS.forEach(watcher -> narrate(watcher, step.events()));
    }

    /** Lets a spectre choose, and then ends the fight or asks the players. */
    void goOn() {
      while (bout.at(Seat.SECOND).account().isEmpty()
          && game.rules().turn(state).awaits(Seat.SECOND)) {
        play(Seat.SECOND, spectresChoice());
      }
      Turn turn = game.rules().turn(state);
      if (turn instanceof Turn.Over over) {
        close(limbo, bout, over.outcome());
        return;
      }
      for (Seat seat : SEATS) {
        if (!turn.awaits(seat)) {
          stopClock(limbo, bout.at(seat));
          bout = bout.withDeadline(seat, OptionalLong.empty());
        } else if (bout.at(seat).deadlineMillis().isEmpty()) {
          prompt(seat);
        }
      }
      limbo.bouts = limbo.bouts.plus(bout.id(), bout);
    }

    private A spectresChoice() {
      Bot<V, A> bot = requireNonNull(game.bots().get(game.defaultBot(bout.teams(), Seat.SECOND)));
      Rng luck = bout.seed().fork(SPECTRE).fork(bout.played().size());
      return bot.choose(
          game.rules().view(state, Seat.SECOND), game.rules().legal(state, Seat.SECOND), luck);
    }

    private void prompt(Seat seat) {
      String account = bout.at(seat).account().orElseThrow();
      long deadline = limbo.inSeconds(settings.turnSeconds());
      bout = bout.withDeadline(seat, OptionalLong.of(deadline));
      limbo.set(deadline, LimboAlarm.Kind.TURN, account);
      tellPrompt(seat);
    }

    void tellPrompt(Seat seat) {
      String account = bout.at(seat).account().orElseThrow();
      long deadline = bout.at(seat).deadlineMillis().orElseThrow();
      ImmutableList<String> legal =
          game.rules().legal(state, seat).stream().map(game::write).collect(toImmutableList());
      limbo.tell(account, new LimboNews.Prompted(bout.id(), bout.actionsOf(seat), legal, deadline));
    }

    private void narrate(Seat seat, List<E> events) {
      ImmutableList<String> lines =
          events.stream()
              .flatMap(event -> game.rules().shown(event, seat).stream())
              .map(game::tell)
              .filter(line -> !line.isEmpty())
              .collect(toImmutableList());
      if (!lines.isEmpty()) {
        bout.at(seat)
            .account()
            .ifPresent(account -> limbo.tell(account, new LimboNews.Narrated(lines)));
      }
    }
  }
}
