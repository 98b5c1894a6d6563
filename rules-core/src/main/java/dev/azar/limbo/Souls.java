package dev.azar.limbo;

import dev.azar.coliseum.Bestiary;
import dev.azar.coliseum.Creature;
import dev.azar.coliseum.MeanLevel;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finding a lost soul, and the three things that can be done with it. */
record Souls(LimboPack pack, LimboDecisions decisions, Bestiary bestiary) {
  static final Rng.Label DRAW = Rng.label("limbo.soul");
  private static final Rng.Label ORPHAN = Rng.label("limbo.orphan");
  private static final Rng.Label EPITAPH = Rng.label("limbo.orphan-epitaph");

  void find(LimboDraft limbo, String account, LimboRun run, Rng node) {
    var near = Remains.near(limbo.remains.souls(), run.circle(), pack.soulReach());
    Optional<LostSoul> found =
        decisions.souls(account, run.circle()).pickFrom(near, node.fork(DRAW));
    LimboLines lines = pack.lines();
    if (found.isPresent()) {
      LostSoul soul = found.get();
      Creature creature = decisions.revived(soul, run.party());
      // The name goes in last, so that braces in it stay as they were typed.
      String epitaph =
          lines
              .soulEpitaph()
              .replace("{circle}", Integer.toString(soul.circle()))
              .replace("{name}", soul.name());
      limbo.put(account, run.at(new Encounter.AtSoul(soul.id(), soul.circle(), creature)));
      limbo.tell(account, new LimboNews.SoulFound(soul.name(), epitaph, creature));
    } else {
      Creature orphan = bestiary.wild(MeanLevel.of(run.party()).rounded(), node.fork(ORPHAN));
      String epitaph = node.fork(EPITAPH).draws().pick(lines.orphanEpitaphs());
      limbo.put(account, run.at(new Encounter.AtOrphan(orphan)));
      limbo.tell(account, new LimboNews.OrphanFound(lines.orphanSignature(), epitaph, orphan));
    }
  }

  Step<Limbo, LimboEvent> adopt(LimboDraft limbo, LimboCommand.Adopt command) {
    String account = command.account();
    Optional<Creature> creature = creatureAt(limbo, account, command.node());
    if (creature.isEmpty()) {
      return noSoulHere();
    }
    if (!claim(limbo, account)) {
      return claimedByAnother();
    }
    List<Creature> party = new ArrayList<>(limbo.run(account).party());
    int release = command.release().orElse(-1);
    if (party.size() < pack.partySize()) {
      if (command.release().isPresent()) {
        return Step.refused("limbo.party-has-room", "Your party has room; nobody need leave it.");
      }
      party.add(creature.get());
    } else if (release >= 0 && release < party.size()) {
      party.set(release, creature.get());
    } else {
      return Step.refused("limbo.party-full", "Your party is full; choose a creature to give up.");
    }
    limbo.put(account, limbo.run(account).resolvedWith(party));
    limbo.tell(account, new LimboNews.Adopted(creature.get(), command.release()));
    return limbo.accepted();
  }

  Step<Limbo, LimboEvent> layToRest(LimboDraft limbo, String account, int node) {
    if (creatureAt(limbo, account, node).isEmpty()) {
      return noSoulHere();
    }
    if (limbo.encounter(account, Encounter.AtOrphan.class).isPresent()) {
      return Step.refused("limbo.orphan", "Nobody lost this one, so it cannot be laid to rest.");
    }
    if (!claim(limbo, account)) {
      return claimedByAnother();
    }
    limbo.put(account, limbo.run(account).resolved());
    limbo.tell(account, new LimboNews.LaidToRest(pack.restReward()));
    return limbo.accepted();
  }

  Step<Limbo, LimboEvent> leave(LimboDraft limbo, String account, int node) {
    if (creatureAt(limbo, account, node).isEmpty()) {
      return noSoulHere();
    }
    limbo.put(account, limbo.run(account).resolved());
    limbo.tell(account, new LimboNews.SoulLeft());
    return limbo.accepted();
  }

  /** Takes the soul out of Limbo, unless another was faster. An orphan is always there. */
  private static boolean claim(LimboDraft limbo, String account) {
    Optional<Encounter.AtSoul> at = limbo.encounter(account, Encounter.AtSoul.class);
    if (at.isPresent()) {
      if (!limbo.remains.hasSoul(at.get().circle(), at.get().soul())) {
        return false;
      }
      limbo.remains = limbo.remains.withoutSoul(at.get().circle(), at.get().soul());
    }
    return true;
  }

  private static Optional<Creature> creatureAt(LimboDraft limbo, String account, int node) {
    Optional<LimboRun> here = limbo.session(account).run().filter(run -> run.node() == node);
    return here.flatMap(run -> run.encounter(Encounter.AtSoul.class))
        .map(Encounter.AtSoul::creature)
        .or(
            () ->
                here.flatMap(run -> run.encounter(Encounter.AtOrphan.class))
                    .map(Encounter.AtOrphan::creature));
  }

  private static Step<Limbo, LimboEvent> noSoulHere() {
    return Step.refused("limbo.no-soul-here", "No soul is waiting for you at that node.");
  }

  private static Step<Limbo, LimboEvent> claimedByAnother() {
    return Step.refused("limbo.soul-claimed", "Someone else has claimed this soul.");
  }
}
