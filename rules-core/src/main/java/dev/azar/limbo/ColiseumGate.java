package dev.azar.limbo;

import static java.util.Objects.requireNonNull;

import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.FightSetup;
import dev.azar.coliseum.MeanLevel;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;

/** The Coliseum's queue, and the spectres for those whom nobody joins. */
record ColiseumGate(
    LimboPack pack,
    LimboDecisions decisions,
    Bestiary bestiary,
    ColiseumFights<?, ?, ?, ?> fights) {
  static final Rng.Label NAME = Rng.label("limbo.spectre-name");
  private static final Rng.Label TEAM = Rng.label("limbo.spectre-team");

  /**
   * Those who wait are all too far apart for each other, so the queue stays short enough to scan.
   */
  Step<Limbo, LimboEvent> join(LimboDraft limbo, String account) {
    if (limbo.encounter(account, Encounter.AtGate.class).isEmpty()) {
      return Step.refused("limbo.not-at-the-gate", "You are not at the gate of the Coliseum.");
    }
    LimboRun run = limbo.run(account);
    List<Creature> healthy = Creature.healthy(run.party());
    if (healthy.isEmpty()) {
      return Step.refused("limbo.nobody-healthy", "You need a healthy creature to fight.");
    }
    if (!canStillFight(run)) {
      return Step.refused("limbo.bad-report", "Your party holds a creature that no longer exists.");
    }
    Entrant entrant =
        new Entrant(limbo.tickets++, account, run.circle(), MeanLevel.of(healthy), limbo.now);
    limbo.tell(account, new LimboNews.Queued());
    Optional<Entrant> rival = decisions.rival(limbo.queue.values(), entrant);
    if (rival.isPresent()) {
      String other = rival.get().account();
      dequeue(limbo, rival.get().ticket());
      FightSetup setup = FightSetup.rescaled(limbo.run(other).party(), healthy, bestiary);
      fights.open(
          limbo,
          rival.get().ticket(),
          setup,
          other,
          Optional.of(account),
          limbo.session(account).name());
    } else {
      limbo.queue = limbo.queue.plus(entrant.ticket(), entrant);
      limbo.put(account, run.at(new Encounter.InQueue(entrant.ticket(), Optional.empty())));
      limbo.set(spectreDue(entrant), LimboAlarm.Kind.SPECTRE, account);
    }
    return limbo.accepted();
  }

  Step<Limbo, LimboEvent> leave(LimboDraft limbo, String account) {
    if (limbo.encounter(account, Encounter.InQueue.class).isEmpty()) {
      return Step.refused("limbo.not-in-the-queue", "You are not in the queue.");
    }
    leaveIfQueued(limbo, account);
    return limbo.accepted();
  }

  void leaveIfQueued(LimboDraft limbo, String account) {
    Optional<Encounter.InQueue> queued = limbo.encounter(account, Encounter.InQueue.class);
    if (queued.isPresent()) {
      dequeue(limbo, queued.get().ticket());
      limbo.put(account, limbo.run(account).at(new Encounter.AtGate()));
      limbo.tell(account, new LimboNews.LeftQueue());
    }
  }

  /** Leaves the queue, or surrenders the fight. */
  void walkOut(LimboDraft limbo, String account) {
    leaveIfQueued(limbo, account);
    fights.surrenderIfFighting(limbo, account);
  }

  /** Drops the fights. The queue stays, but for a party that a new pack no longer knows. */
  void restart(LimboDraft limbo) {
    fights.dropAll(limbo);
    for (Entrant entrant : limbo.queue.values()) {
      if (!canStillFight(limbo.run(entrant.account()))) {
        leaveIfQueued(limbo, entrant.account());
      }
    }
  }

  void offerSpectre(LimboDraft limbo, String account) {
    Optional<Encounter.InQueue> queued = limbo.encounter(account, Encounter.InQueue.class);
    // An alarm outlives its entry only if the pack's wait changed across a restart.
    if (queued.isEmpty()) {
      return;
    }
    LimboRun run = limbo.run(account);
    Rng luck = Runs.luckOf(limbo, run).fork(NAME);
    var near = Remains.near(limbo.remains.echoes(), run.circle(), pack.queue().spectreReach());
    Optional<String> real =
        decisions.spectres(account, run.circle()).pickFrom(near, luck).map(Echo::name);
    String name = real.orElseGet(() -> luck.draws().pick(pack.lines().spectreNames()));
    limbo.put(account, run.at(new Encounter.InQueue(queued.get().ticket(), Optional.of(name))));
    limbo.tell(account, new LimboNews.SpectreOffered(name, real.isPresent(), levelOf(run)));
  }

  Step<Limbo, LimboEvent> acceptSpectre(LimboDraft limbo, String account) {
    Optional<Encounter.InQueue> queued = limbo.encounter(account, Encounter.InQueue.class);
    Optional<String> name = queued.flatMap(Encounter.InQueue::spectre);
    if (name.isEmpty()) {
      return Step.refused("limbo.no-spectre", "No spectre is on offer.");
    }
    LimboRun run = limbo.run(account);
    long ticket = queued.orElseThrow().ticket();
    List<Creature> spectre =
        bestiary.team(pack.queue().spectreTeam(), levelOf(run), Runs.luckOf(limbo, run).fork(TEAM));
    dequeue(limbo, ticket);
    fights.open(
        limbo,
        ticket,
        FightSetup.rescaled(run.party(), spectre, bestiary),
        account,
        Optional.empty(),
        name.get());
    return limbo.accepted();
  }

  /** A party was checked when it was reported, but that may have been under another pack. */
  private boolean canStillFight(LimboRun run) {
    return run.party().stream()
        .allMatch(
            own ->
                bestiary.knows(own) && bestiary.fault(bestiary.fresh(own, own.level())).isEmpty());
  }

  private void dequeue(LimboDraft limbo, long ticket) {
    Entrant entrant = requireNonNull(limbo.queue.get(ticket));
    limbo.queue = limbo.queue.minus(ticket);
    limbo.cancel(spectreDue(entrant), LimboAlarm.Kind.SPECTRE, entrant.account());
  }

  private long spectreDue(Entrant entrant) {
    return entrant.sinceMillis() + 1000L * pack.queue().spectreSeconds();
  }

  private static int levelOf(LimboRun run) {
    return MeanLevel.of(Creature.healthy(run.party())).rounded();
  }
}
