package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.FightGame;
import dev.azar.coliseum.FightSetup;
import dev.azar.kernel.Game;
import dev.azar.kernel.Machine;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Step;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Limbo as a machine.
 *
 * <pre>{@code
 * LimboRules rules = new LimboRules(pack);
 * CleanText name = rules.filter().name("Beatriz").orThrow();
 * LimboReply reply = rules.serve(Limbo.empty(seed), new LimboCommand.SignIn("u17", name), now);
 * }</pre>
 *
 * <p>A span ends at the millisecond when it is due: a player is no longer active exactly ten
 * minutes after the last request. Each refusal's code begins with {@code limbo.}.
 */
public final class LimboRules implements Machine<Limbo, LimboCommand, LimboEvent> {
  private static final RulesId ID = new RulesId("limbo", 1);

  /** The year 10000. A later time is a mistake of units, and would expire everyone for good. */
  static final long END_OF_TIME = 253_402_300_800_000L;

  private final LimboPack pack;
  private final Bestiary bestiary;
  private final TextFilter filter;
  private final LimboDecisions decisions;
  private final Sessions sessions;
  private final Echoes echoes;
  private final Souls souls;
  private final ColiseumFights<?, ?, ?, ?> fights;
  private final ColiseumGate gate;
  private final Runs runs;

  /** Limbo under this pack, with the pack's creatures and their fight. */
  public LimboRules(LimboPack pack) {
    this(pack, new FightGame(pack.coliseum()));
  }

  /**
   * Limbo with a host's own creatures and fight. The fight has two seats and must always end; its
   * default bot plays the spectres.
   */
  public LimboRules(LimboPack pack, Game<FightSetup, ?, ?, ?, ?> fight, Bestiary bestiary) {
    this.pack = pack;
    this.bestiary = bestiary;
    this.filter = new TextFilter(pack.text());
    this.decisions = new LimboDecisions(pack, bestiary);
    this.sessions = new Sessions(pack);
    this.echoes = new Echoes(pack, decisions);
    this.souls = new Souls(pack, decisions, bestiary);
    this.fights = new ColiseumFights<>(pack.queue(), fight);
    this.gate = new ColiseumGate(pack, decisions, bestiary, fights);
    this.runs = new Runs(pack, decisions, bestiary, echoes, souls, gate);
  }

  private LimboRules(LimboPack pack, FightGame fight) {
    this(pack, fight, fight.rules().bestiary());
  }

  /** The filter that names and epitaphs pass before they go into a command. */
  public TextFilter filter() {
    return filter;
  }

  /** The same decisions, over rows that a host fetched. */
  public LimboDecisions decisions() {
    return decisions;
  }

  /** The creatures that a party may hold. */
  public Bestiary bestiary() {
    return bestiary;
  }

  @Override
  public RulesId id() {
    return ID;
  }

  /**
   * Applies one command from the host or from a replay. It runs no limiter, and takes the command's
   * text on trust. A player's request goes through {@link #serve} instead.
   */
  @Override
  public Step<Limbo, LimboEvent> step(Limbo state, LimboCommand command, long nowMillis) {
    if (nowMillis < state.nowMillis() || nowMillis >= END_OF_TIME) {
      return Step.refused("limbo.clock", "The clock has stepped back, or is not in milliseconds.");
    }
    LimboDraft limbo = new LimboDraft(state);
    limbo.advanceTo(nowMillis, alarm -> ring(limbo, alarm));
    if (command instanceof LimboCommand.SignIn signIn) {
      return signIn(limbo, signIn);
    } else if (command instanceof LimboCommand.ByPlayer request) {
      if (limbo.findSession(request.account()).isEmpty()) {
        return noSession();
      }
      sessions.see(limbo, request.account());
      return answer(limbo, request);
    } else if (command instanceof LimboCommand.Disconnect gone) {
      if (limbo.findSession(gone.account()).isEmpty()) {
        return noSession();
      }
      gate.walkOut(limbo, gone.account());
    } else if (command instanceof LimboCommand.Restart) {
      gate.restart(limbo);
    }
    return limbo.accepted();
  }

  @Override
  public OptionalLong nextWake(Limbo state) {
    return state.alarms().isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(state.alarms().first().dueMillis());
  }

  /**
   * Serves a player's request: a tick, a {@link LimboCommand.Spend} on each bucket that it draws
   * on, and then the command, as far as they are accepted. Opening a session draws on none.
   *
   * <p>A name or an epitaph must be exactly as the {@link #filter} leaves it, or the command is
   * refused as {@code limbo.not-cleaned}. So it is safe to serve a command read from a client.
   */
  public LimboReply serve(Limbo state, LimboCommand.ByPlayer command, long nowMillis) {
    LimboReply reply =
        new LimboReply(state, ImmutableList.of(), Optional.empty(), OptionalLong.empty());
    reply = then(reply, new LimboCommand.Tick(), nowMillis);
    if (reply.state().sessions().containsKey(command.account())
        && !(command instanceof LimboCommand.Spend)) {
      for (RateLimit limit : Sessions.limitsOf(command)) {
        reply = then(reply, new LimboCommand.Spend(command.account(), limit), nowMillis);
      }
    }
    if (reply.refusal().isEmpty() && !filter.hasCleaned(command)) {
      return new LimboReply(
          reply.state(), reply.events(), Optional.of(CleanText.notCleaned()), OptionalLong.empty());
    }
    return then(reply, command, nowMillis);
  }

  /**
   * Drops the fights of a saved state. It does so at the time of the save, since a later time would
   * first play them out on timeouts.
   */
  public Step.Accepted<Limbo, LimboEvent> restart(Limbo saved) {
    return step(saved, new LimboCommand.Restart(), saved.nowMillis()).orThrow();
  }

  /**
   * Fetches the part of Limbo that this command needs at this time. On that part, {@link #step} and
   * {@link #serve} give what they would on the whole world, as does {@link #presence} on a tick's
   * part. It is good for nothing else: the next wake is the first alarm in the store.
   */
  public Limbo fetch(LimboRows rows, LimboCommand command, long nowMillis) {
    return new LimboFetch(pack, decisions, rows).forStep(command, nowMillis);
  }

  /** Returns the same as {@link #leaderboard(Limbo, int)}, from a host's store. */
  public ImmutableList<LeaderboardEntry> fetchLeaderboard(LimboRows rows, int entries) {
    int most = Ints.constrainToRange(entries, 0, pack.leaderboardMost());
    return leaderboard(new LimboFetch(pack, decisions, rows).forLeaderboard(most), most);
  }

  /** The summary as it is now, whether or not the state has been ticked up to now. */
  public Presence presence(Limbo state, long nowMillis) {
    boolean behind = nextWake(state).orElse(END_OF_TIME) <= nowMillis;
    Limbo limbo =
        behind
                && step(state, new LimboCommand.Tick(), nowMillis)
                    instanceof Step.Accepted<Limbo, LimboEvent> ticked
            ? ticked.state()
            : state;
    int total = limbo.activeByCircle().values().stream().mapToInt(Integer::intValue).sum();
    return new Presence(
        ImmutableSortedMap.copyOf(limbo.activeByCircle()), total, limbo.recentDeaths());
  }

  /** The top of the leaderboard, at the pack's default length. */
  public ImmutableList<LeaderboardEntry> leaderboard(Limbo state) {
    return leaderboard(state, pack.leaderboardDefault());
  }

  /** So many entries from the top, held between none and the pack's most. */
  public ImmutableList<LeaderboardEntry> leaderboard(Limbo state, int entries) {
    ImmutableList.Builder<LeaderboardEntry> top = ImmutableList.builder();
    for (Descent best :
        Iterables.limit(
            state.remains().leaderboard(),
            Ints.constrainToRange(entries, 0, pack.leaderboardMost()))) {
      Echo echo = state.remains().echo(best.run(), best.circle()).orElseThrow();
      top.add(
          new LeaderboardEntry(
              echo.name(), best.circle(), best.nodes(), best.wins(), best.seconds(), echo.text()));
    }
    return top.build();
  }

  private Step<Limbo, LimboEvent> signIn(LimboDraft limbo, LimboCommand.SignIn command) {
    Step<Limbo, LimboEvent> step = sessions.signIn(limbo, command);
    if (step instanceof Step.Refused<Limbo, LimboEvent> || !pack.queue().promptOnSignIn()) {
      return step;
    }
    fights.promptAgain(limbo, command.account());
    return limbo.accepted();
  }

  private Step<Limbo, LimboEvent> answer(LimboDraft limbo, LimboCommand.ByPlayer command) {
    String account = command.account();
    if (command instanceof LimboCommand.Spend spend) {
      return sessions.spend(limbo, account, spend.limit());
    } else if (command instanceof LimboCommand.BeginRun) {
      return runs.begin(limbo, account);
    } else if (command instanceof LimboCommand.EnterNode enter) {
      return runs.enterNode(limbo, enter);
    } else if (command instanceof LimboCommand.Die die) {
      return runs.die(limbo, die);
    } else if (command instanceof LimboCommand.Abandon abandon) {
      return runs.abandon(limbo, account, abandon.run());
    } else if (command instanceof LimboCommand.Rewrite rewrite) {
      return echoes.rewrite(limbo, rewrite);
    } else if (command instanceof LimboCommand.Thank thank) {
      return echoes.thank(limbo, account, thank.echo(), thank.circle());
    } else if (command instanceof LimboCommand.Adopt adopt) {
      return souls.adopt(limbo, adopt);
    } else if (command instanceof LimboCommand.LayToRest rest) {
      return souls.layToRest(limbo, account, rest.node());
    } else if (command instanceof LimboCommand.LeaveSoul leave) {
      return souls.leave(limbo, account, leave.node());
    } else if (command instanceof LimboCommand.JoinQueue) {
      return gate.join(limbo, account);
    } else if (command instanceof LimboCommand.LeaveQueue) {
      return gate.leave(limbo, account);
    } else if (command instanceof LimboCommand.AcceptSpectre) {
      return gate.acceptSpectre(limbo, account);
    }
    return fights.act(limbo, (LimboCommand.Act) command);
  }

  private void ring(LimboDraft limbo, LimboAlarm alarm) {
    String account = alarm.subject();
    switch (alarm.kind()) {
      case SESSION -> runs.expire(limbo, account);
      case IDLE -> {
        if (sessions.dropIfQuiet(limbo, account)) {
          gate.leaveIfQueued(limbo, account);
        }
      }
      case DEATH -> limbo.recentDeaths--;
      case SPECTRE -> gate.offerSpectre(limbo, account);
      case TURN -> fights.timeOut(limbo, account);
    }
  }

  private LimboReply then(LimboReply before, LimboCommand command, long nowMillis) {
    if (before.refusal().isPresent()) {
      return before;
    }
    Step<Limbo, LimboEvent> step = step(before.state(), command, nowMillis);
    if (step instanceof Step.Refused<Limbo, LimboEvent> refused) {
      return new LimboReply(
          before.state(), before.events(), Optional.of(refused), retryAt(before.state(), command));
    }
    ImmutableList<LimboEvent> events =
        ImmutableList.copyOf(Iterables.concat(before.events(), step.orThrow().events()));
    return new LimboReply(step.orThrow().state(), events, Optional.empty(), OptionalLong.empty());
  }

  private OptionalLong retryAt(Limbo state, LimboCommand refused) {
    if (refused instanceof LimboCommand.Spend spend) {
      LimboSession session = state.sessions().get(spend.account());
      if (session != null) {
        return OptionalLong.of(
            state.nowMillis() + sessions.waitMillis(session, spend.limit(), state.nowMillis()));
      }
    }
    return OptionalLong.empty();
  }

  private static Step<Limbo, LimboEvent> noSession() {
    return Step.refused("limbo.no-session", "You are not signed in.");
  }
}
