package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.FightAction;
import dev.azar.coliseum.FightGame;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.WeightedTable;
import dev.azar.kernel.World;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Makes up commands for the laws: a few players, close together, who mostly do what makes sense.
 */
record CommandSampler(LimboPack pack, FightGame fight, LimboDecisions decisions) {
  private static final int ACCOUNTS = 4;
  private static final CleanText EPITAPH = new CleanText("Mind the third step.");

  World.Timed<LimboCommand> next(Limbo limbo, long nowMillis, Draws draws) {
    String account = "u" + draws.below(ACCOUNTS);
    long at = nowMillis + pause(draws);
    return new World.Timed<>(
        at, draws.percent(12) ? anything(limbo, account, draws) : sensible(limbo, account, draws));
  }

  /** Mostly moments, but now and then long enough for each kind of timer. */
  private long pause(Draws draws) {
    int roll = draws.below(500);
    if (roll == 0) {
      return pack.sessionDays() * 86_400_000L;
    }
    if (roll < 5) {
      return 1000L * (roll < 2 ? pack.recentDeathSeconds() : pack.activeSeconds());
    }
    return roll < 30 ? 1000L * pack.queue().turnSeconds() : draws.below(3000);
  }

  private LimboCommand sensible(Limbo limbo, String account, Draws draws) {
    if (!limbo.sessions().containsKey(account)) {
      return new LimboCommand.SignIn(account, new CleanText("Pilgrim " + account.substring(1)));
    }
    LimboRun run = limbo.runOf(account).orElse(null);
    if (run == null) {
      long recent = limbo.runs() - 1 - draws.below(ACCOUNTS);
      return draws.percent(75)
          ? new LimboCommand.BeginRun(account)
          : new LimboCommand.Rewrite(account, recent, EPITAPH);
    }
    Encounter encounter = run.encounter().orElse(null);
    if (encounter instanceof Encounter.AtSoul || encounter instanceof Encounter.AtOrphan) {
      return draws.pick(
          List.of(
              new LimboCommand.Adopt(account, run.node(), OptionalInt.empty()),
              new LimboCommand.LayToRest(account, run.node()),
              new LimboCommand.LeaveSoul(account, run.node())));
    } else if (encounter instanceof Encounter.AtGate) {
      return new LimboCommand.JoinQueue(account);
    } else if (encounter instanceof Encounter.InQueue) {
      return draws.percent(30)
          ? new LimboCommand.AcceptSpectre(account)
          : new LimboCommand.Spend(account, RateLimit.QUEUE);
    } else if (encounter instanceof Encounter.InBout) {
      return act(limbo.boutOf(account).orElseThrow(), account, draws);
    }
    return draws.percent(15)
        ? new LimboCommand.Die(
            account,
            run.id(),
            report(run.node() + 1, draws),
            Optional.of(EPITAPH).filter(any -> draws.percent(50)))
        : eventfulNode(limbo, account, run, draws);
  }

  /** Skips ahead over most of the host's nodes, at which nothing happens here. */
  private LimboCommand eventfulNode(Limbo limbo, String account, LimboRun run, Draws draws) {
    WeightedTable<NodeKind> odds = decisions.nodes(circle(0), false);
    int node = run.node() + 1;
    for (int left = 10;
        left > 0 && odds.draw(Runs.luckOf(limbo.rng(), run.id(), node).draws()) == NodeKind.HOST;
        left--) {
      node++;
    }
    return new LimboCommand.EnterNode(account, run.id(), report(node, draws), draws.percent(10));
  }

  private LimboCommand act(Bout bout, String account, Draws draws) {
    Seat seat = bout.seatOf(account);
    List<FightAction> legal = fight.rules().legal(bout.state(fight), seat);
    return new LimboCommand.Act(
        account,
        bout.id(),
        bout.actionsOf(seat),
        legal.isEmpty() ? "wait" : fight.write(draws.pick(legal)));
  }

  private LimboCommand anything(Limbo limbo, String account, Draws draws) {
    long run = limbo.runs() - draws.below(8);
    return draws.pick(
        List.of(
            new LimboCommand.Tick(),
            new LimboCommand.Restart(),
            new LimboCommand.Disconnect(account),
            new LimboCommand.SignIn(account, new CleanText(draws.percent(50) ? "" : "Renamed")),
            new LimboCommand.Spend(account, draws.pick(List.of(RateLimit.values()))),
            new LimboCommand.BeginRun("stranger"),
            new LimboCommand.EnterNode(
                account, run, new RunReport(0, -1, 0, ImmutableList.of()), false),
            new LimboCommand.Die(account, run, report(0, draws), Optional.empty()),
            new LimboCommand.Abandon(account, run),
            new LimboCommand.Rewrite(account, run, EPITAPH),
            new LimboCommand.Thank(account, run, circle(0)),
            new LimboCommand.Thank(account, run / 2, circle(1)),
            new LimboCommand.Adopt(account, 0, OptionalInt.of(9)),
            new LimboCommand.LeaveQueue(account),
            new LimboCommand.Act(account, limbo.tickets() - 1, 0, "switch 9")));
  }

  private RunReport report(int nodes, Draws draws) {
    int level = Math.min(draws.between(10, 16), pack.coliseum().fight().maxLevel());
    ImmutableList<Creature> party =
        fight
            .rules()
            .bestiary()
            .team(Math.min(draws.between(1, 2), pack.partySize()), level, Rng.of(draws.nextLong()));
    return new RunReport(circle(draws.below(2)), nodes, nodes / 2, party);
  }

  private int circle(int pastTheGate) {
    return Math.min(pack.queue().fromCircle() + pastTheGate, pack.circles());
  }
}
