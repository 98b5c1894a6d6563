package dev.azar.sim.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.limbo.CleanText;
import dev.azar.limbo.Limbo;
import dev.azar.limbo.LimboCommand;
import dev.azar.limbo.LimboEvent;
import dev.azar.limbo.LimboNews;
import dev.azar.limbo.LimboPack;
import dev.azar.limbo.LimboSetup;
import dev.azar.limbo.LimboWorld;
import dev.azar.limbo.NodeKind;
import dev.azar.limbo.RunReport;
import dev.azar.sim.Recorder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;

/** One day of a server: made-up players who answer what the real rules tell them. */
final class ServerDay {
  private static final Rng.Label PLAYERS = Rng.label("limbo.players");
  private static final Rng.Label PACE = Rng.label("limbo.player.pace");
  private static final Rng.Label DEATH = Rng.label("limbo.player.death");
  private static final Rng.Label PARTY = Rng.label("limbo.player.party");
  private static final Rng.Label THANK = Rng.label("limbo.player.thank");
  private static final Rng.Label CLAIM = Rng.label("limbo.player.claim");
  private static final int DAY_MILLIS = 86_400_000;
  private static final int THINKING_MILLIS = 4_000;

  /** Any prefix of a replay is one too, and a whole day would be too big a file to read. */
  private static final int COMMANDS_KEPT = 5_000;

  private record Intent(long atMillis, long order, Runnable deed) {}

  private final LimboPack pack;
  private final LimboWorld world;
  private final LimboScenario.Choices habits;
  private final Rng seed;
  private final DayRecorder census;
  private final Recorder out;
  private final Map<String, Pilgrim> pilgrims = new HashMap<>();
  private final List<World.Timed<LimboCommand>> kept = new ArrayList<>();
  private final PriorityQueue<Intent> agenda =
      new PriorityQueue<>(
          Comparator.comparingLong(Intent::atMillis).thenComparingLong(Intent::order));
  private Limbo limbo;
  private long now;
  private long intents;

  ServerDay(
      LimboPack pack,
      LimboWorld world,
      LimboScenario.Choices habits,
      Rng seed,
      DayRecorder census,
      Recorder out) {
    this.pack = pack;
    this.world = world;
    this.habits = habits;
    this.seed = seed;
    this.census = census;
    this.out = out;
    this.limbo = world.start(new LimboSetup(), seed);
  }

  void run() {
    for (int i = 0; i < habits.players(); i++) {
      Pilgrim pilgrim = new Pilgrim("u" + i, seed.fork(PLAYERS).fork(i));
      pilgrims.put(pilgrim.account, pilgrim);
      after(pilgrim.luck.draws().below(DAY_MILLIS), pilgrim::arrive);
    }
    while (true) {
      long wake = world.machine().nextWake(limbo).orElse(DAY_MILLIS);
      now = Math.min(wake, agenda.isEmpty() ? DAY_MILLIS : agenda.element().atMillis());
      if (now >= DAY_MILLIS) {
        break;
      } else if (now == wake) {
        send(world.tick());
      } else {
        agenda.remove().deed().run();
      }
    }
    census.close();
    if (out.keeping()) {
      out.keep(world, new LimboSetup(), seed, kept);
    }
  }

  private void after(long millis, Runnable deed) {
    agenda.add(new Intent(now + millis, intents++, deed));
  }

  /** A refusal is part of life here: an Echo thanked before, a soul that another took. */
  private void send(LimboCommand command) {
    if (out.keeping() && kept.size() < COMMANDS_KEPT) {
      kept.add(new World.Timed<>(now, command));
    }
    if (world.machine().step(limbo, command, now)
        instanceof Step.Accepted<Limbo, LimboEvent> step) {
      limbo = step.state();
      out.saw(world, now, command, step.events());
      step.events()
          .forEach(
              event -> event.to().map(pilgrims::get).ifPresent(pilgrim -> pilgrim.hear(event)));
    } else {
      out.saw(world, now, command, List.of());
    }
  }

  /** A player. Each node has luck of its own, so a change to the pack shifts no later death. */
  private final class Pilgrim {
    private static final int PARTY_SIZE = 3;
    private static final int LEVELS_PER_CIRCLE = 5;
    private static final int LEVEL_SPREAD = 8;

    final String account;
    final Rng luck;
    private int runs;
    private long run;
    private int node;
    private RunReport report = new RunReport(1, 0, 0, ImmutableList.of());

    Pilgrim(String account, Rng luck) {
      this.account = account;
      this.luck = luck;
    }

    void arrive() {
      send(new LimboCommand.SignIn(account, new CleanText("Player " + account.substring(1))));
      send(new LimboCommand.BeginRun(account));
    }

    void hear(LimboEvent event) {
      census.count(account, report.circle(), event);
      LimboNews news = event.news();
      if (news instanceof LimboNews.RunBegan began) {
        run = began.run();
        node = -1;
        runs++;
        moveOn();
      } else if (news instanceof LimboNews.RunEnded && runs < habits.runs()) {
        soon(new LimboCommand.BeginRun(account));
      } else if (news instanceof LimboNews.NodeDrawn drawn && drawn.kind() == NodeKind.COLISEUM) {
        soon(new LimboCommand.JoinQueue(account));
      } else if (news instanceof LimboNews.NodeDrawn
          || news instanceof LimboNews.FightEnded
          || news instanceof LimboNews.LeftQueue) {
        moveOn();
      } else if (news instanceof LimboNews.EchoHeard echo
          && draws(THANK).percent(habits.thankPercent())) {
        atOnce(new LimboCommand.Thank(account, echo.echo(), echo.circle()));
      } else if (news instanceof LimboNews.SoulFound
          && draws(CLAIM).percent(habits.claimPercent())) {
        atOnce(new LimboCommand.LayToRest(account, node));
      } else if (news instanceof LimboNews.SpectreOffered) {
        atOnce(new LimboCommand.AcceptSpectre(account));
      } else if (news instanceof LimboNews.Prompted prompt) {
        soon(new LimboCommand.Act(account, prompt.bout(), prompt.number(), prompt.legal().get(0)));
      }
    }

    private void moveOn() {
      int mean = 1000 * habits.nodeSeconds();
      after(draws(PACE).between(mean / 2, mean * 3 / 2), this::takeNextNode);
    }

    private void takeNextNode() {
      node++;
      int circle = 1 + node / habits.nodesPerCircle();
      if (node > 0 && draws(DEATH).percent(habits.deathPercent())) {
        send(new LimboCommand.Die(account, run, report, Optional.empty()));
      } else if (circle > pack.circles()) {
        send(new LimboCommand.Abandon(account, run));
      } else {
        boolean newCircle = node % habits.nodesPerCircle() == 0;
        report =
            new RunReport(circle, node, node / 2, newCircle ? partyFor(circle) : report.party());
        send(new LimboCommand.EnterNode(account, run, report, false));
      }
    }

    private ImmutableList<Creature> partyFor(int circle) {
      Draws draws = draws(PARTY);
      int level =
          Math.min(
              LEVELS_PER_CIRCLE * circle + draws.below(LEVEL_SPREAD),
              pack.coliseum().fight().maxLevel());
      return world
          .machine()
          .bestiary()
          .team(Math.min(PARTY_SIZE, pack.partySize()), level, Rng.of(draws.nextLong()));
    }

    private Draws draws(Rng.Label purpose) {
      return luck.fork(runs).fork(node).fork(purpose).draws();
    }

    private void atOnce(LimboCommand command) {
      after(0, () -> send(command));
    }

    private void soon(LimboCommand command) {
      after(THINKING_MILLIS, () -> send(command));
    }
  }
}
