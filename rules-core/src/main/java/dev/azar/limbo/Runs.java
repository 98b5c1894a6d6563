package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.Creature;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.Optional;

/** A run from its first node to its end. */
record Runs(
    LimboPack pack,
    LimboDecisions decisions,
    Bestiary bestiary,
    Echoes echoes,
    Souls souls,
    ColiseumGate gate) {
  private static final Rng.Label NODE = Rng.label("limbo.node");
  private static final int LONGEST_EXTRA = 4096;

  /** The luck of the node where a run stands. No other player's doings shift it. */
  static Rng luckOf(LimboDraft limbo, LimboRun run) {
    return luckOf(limbo.rng, run.id(), run.node());
  }

  static Rng luckOf(Rng world, long run, int node) {
    return world.fork(NODE).fork(run).fork(node);
  }

  Step<Limbo, LimboEvent> begin(LimboDraft limbo, String account) {
    if (limbo.session(account).run().isPresent()) {
      return Step.refused("limbo.run-in-progress", "You have a run in progress.");
    }
    long id = limbo.runs++;
    limbo.put(account, new LimboRun(id, limbo.now, 1, -1, ImmutableList.of(), Optional.empty()));
    limbo.tell(account, new LimboNews.RunBegan(id));
    return limbo.accepted();
  }

  Step<Limbo, LimboEvent> enterNode(LimboDraft limbo, LimboCommand.EnterNode command) {
    String account = command.account();
    RunReport report = command.report();
    Optional<Step<Limbo, LimboEvent>> refusal = refusal(limbo, account, command.run(), report);
    if (refusal.isPresent()) {
      return refusal.get();
    }
    LimboRun before = limbo.run(account);
    if (report.nodes() <= before.node()) {
      return Step.refused("limbo.node-entered", "You have already entered that node.");
    }
    if (before.encounter(Encounter.InQueue.class).isPresent()
        || before.encounter(Encounter.InBout.class).isPresent()) {
      return Step.refused("limbo.in-the-coliseum", "You are still in the Coliseum.");
    }
    LimboRun run =
        new LimboRun(
            before.id(),
            before.beganAtMillis(),
            report.circle(),
            report.nodes(),
            report.party(),
            Optional.empty());
    Rng luck = luckOf(limbo, run);
    NodeKind kind = decisions.nodes(run.circle(), command.shovel()).draw(luck.draws());
    limbo.put(account, run);
    limbo.tell(account, new LimboNews.NodeDrawn(run.node(), kind));
    switch (kind) {
      case ECHO -> echoes.hear(limbo, account, run.circle(), luck);
      case SOUL -> souls.find(limbo, account, run, luck);
      case COLISEUM -> limbo.put(account, run.at(new Encounter.AtGate()));
      case HOST -> {}
    }
    return limbo.accepted();
  }

  Step<Limbo, LimboEvent> die(LimboDraft limbo, LimboCommand.Die command) {
    String account = command.account();
    RunReport report = command.report();
    Optional<Step<Limbo, LimboEvent>> refusal = refusal(limbo, account, command.run(), report);
    if (refusal.isPresent()) {
      return refusal.get();
    }
    if (command
        .epitaph()
        .filter(text -> !text.isPlausible(pack.text().longestKept(), pack.text()))
        .isPresent()) {
      return CleanText.notCleaned();
    }
    long id = command.run();
    LimboSession session = limbo.session(account);
    String name = session.name();
    String epitaph = command.epitaph().map(CleanText::text).orElse(pack.lines().defaultEpitaph());
    long seconds = (limbo.now - session.run().orElseThrow().beganAtMillis()) / 1000;
    end(limbo, account, true);
    limbo.remains =
        limbo
            .remains
            .with(new Echo(id, account, name, report.circle(), limbo.now, epitaph, 0, false))
            .with(
                new LostSoul(
                    id, account, name, report.circle(), decisions.strongest(report.party())))
            .with(
                new Descent(
                    id, report.circle(), report.nodes(), report.wins(), seconds, limbo.now));
    limbo.recentDeaths++;
    limbo.set(limbo.inSeconds(pack.recentDeathSeconds()), LimboAlarm.Kind.DEATH, Long.toString(id));
    limbo.tellEveryone(new LimboNews.BellRang(name, report.circle()));
    return limbo.accepted();
  }

  Step<Limbo, LimboEvent> abandon(LimboDraft limbo, String account, long run) {
    if (!isInProgress(limbo, account, run)) {
      return noSuchRun();
    }
    end(limbo, account, false);
    return limbo.accepted();
  }

  /** A session that expires takes its run with it, as if abandoned. */
  void expire(LimboDraft limbo, String account) {
    if (limbo.session(account).run().isPresent()) {
      end(limbo, account, false);
    }
    limbo.dropSession(account);
    limbo.tell(account, new LimboNews.SessionExpired());
  }

  private void end(LimboDraft limbo, String account, boolean died) {
    gate.walkOut(limbo, account);
    LimboSession session = limbo.session(account);
    limbo.tell(account, new LimboNews.RunEnded(session.run().orElseThrow().id(), died));
    limbo.put(account, session.withRun(Optional.empty()));
  }

  private Optional<Step<Limbo, LimboEvent>> refusal(
      LimboDraft limbo, String account, long run, RunReport report) {
    return isInProgress(limbo, account, run)
        ? fault(report).map(fault -> Step.refused("limbo.bad-report", fault))
        : Optional.of(noSuchRun());
  }

  private Optional<String> fault(RunReport report) {
    if (report.circle() < 1 || report.circle() > pack.circles()) {
      return Optional.of("Circles run from 1 to " + pack.circles() + ".");
    }
    if (report.nodes() < 0 || report.wins() < 0) {
      return Optional.of("Nodes and wins cannot be negative.");
    }
    if (report.party().isEmpty() || report.party().size() > pack.partySize()) {
      return Optional.of("A party has 1 to " + pack.partySize() + " creatures.");
    }
    for (Creature creature : report.party()) {
      Optional<String> fault = fault(creature);
      if (fault.isPresent()) {
        return fault;
      }
    }
    return Optional.empty();
  }

  private Optional<String> fault(Creature creature) {
    String extra = creature.extra().orElse("");
    if (extra.length() > LONGEST_EXTRA) {
      return Optional.of("A creature's extra has at most " + LONGEST_EXTRA + " characters.");
    }
    // A host's own bestiary may take any species or move, so their names are checked here too.
    boolean whole =
        CleanText.isWellFormed(extra)
            && CleanText.isWellFormed(creature.species())
            && creature.moves().stream().allMatch(move -> CleanText.isWellFormed(move.name()));
    return whole
        ? bestiary.fault(creature)
        : Optional.of("A creature's text holds half of a character, such as an emoji cut in two.");
  }

  private static boolean isInProgress(LimboDraft limbo, String account, long id) {
    return limbo.session(account).run().filter(run -> run.id() == id).isPresent();
  }

  private static Step<Limbo, LimboEvent> noSuchRun() {
    return Step.refused("limbo.no-such-run", "You have no such run in progress.");
  }
}
