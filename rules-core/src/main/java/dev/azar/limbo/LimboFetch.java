package dev.azar.limbo;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * Gathers the part of Limbo that one step can read or change: each account that the command or a
 * due alarm touches, with its alarms, its fight and its opponent, and the remains that they meet.
 */
final class LimboFetch {
  private final LimboRows rows;
  private final RemainsFetch remains;
  private final LimboHeader header;
  private final Set<String> asked = new TreeSet<>();
  private PSortedMap<String, LimboSession> sessions = TreePMap.empty();
  private PSortedMap<Long, Bout> bouts = TreePMap.empty();
  private PSortedSet<LimboAlarm> alarms = TreePSet.empty();

  LimboFetch(LimboPack pack, LimboDecisions decisions, LimboRows rows) {
    this.rows = rows;
    this.remains = new RemainsFetch(pack, decisions, rows);
    this.header = rows.header();
  }

  Limbo forStep(LimboCommand command, long nowMillis) {
    // A step at a time that it refuses rings nothing, and every alarm might be due by then.
    if (nowMillis < LimboRules.END_OF_TIME) {
      rows.alarmsDueBy(nowMillis).forEach(this::due);
    }
    if (command instanceof LimboCommand.ByPlayer request) {
      account(request.account());
      if (sessions.containsKey(request.account())) {
        request(request);
      }
    } else if (command instanceof LimboCommand.Disconnect gone) {
      account(gone.account());
    } else if (command instanceof LimboCommand.Restart) {
      rows.bouts().forEach(this::bout);
      entrants();
    }
    return fetched();
  }

  Limbo forLeaderboard(int entries) {
    remains.leaderboard(entries);
    return fetched();
  }

  private void due(LimboAlarm alarm) {
    alarms = alarms.plus(alarm);
    String account = alarm.subject();
    if (alarm.kind() != LimboAlarm.Kind.DEATH) {
      account(account);
    }
    if (alarm.kind() == LimboAlarm.Kind.SPECTRE) {
      runOf(account).ifPresent(run -> remains.spectreName(account, run, header.rng()));
    }
  }

  private void request(LimboCommand.ByPlayer command) {
    if (command instanceof LimboCommand.EnterNode enter) {
      if (runOf(enter.account()).filter(run -> run.id() == enter.run()).isPresent()) {
        remains.node(enter, header.rng());
      }
    } else if (command instanceof LimboCommand.Thank thank) {
      remains.thanks(new Thanks(thank.echo(), thank.account()));
    } else if (command instanceof LimboCommand.Rewrite rewrite) {
      remains.echo(rewrite.run());
    } else if (command instanceof LimboCommand.Adopt || command instanceof LimboCommand.LayToRest) {
      runOf(command.account())
          .flatMap(run -> run.encounter(Encounter.AtSoul.class))
          .ifPresent(remains::soul);
    } else if (command instanceof LimboCommand.JoinQueue) {
      entrants();
    }
  }

  private void entrants() {
    header.queue().values().forEach(entrant -> account(entrant.account()));
  }

  private void account(String account) {
    // No session has half a character in its id, and a store might take that for another account's.
    if (!CleanText.isWellFormed(account) || !asked.add(account)) {
      return;
    }
    rows.session(account).ifPresent(session -> sessions = sessions.plus(account, session));
    alarms = alarms.plusAll(rows.alarmsOf(account));
    runOf(account)
        .flatMap(run -> run.encounter(Encounter.InBout.class))
        .filter(in -> !bouts.containsKey(in.bout()))
        .flatMap(in -> rows.bout(in.bout()))
        .ifPresent(this::bout);
  }

  private void bout(Bout bout) {
    bouts = bouts.plus(bout.id(), bout);
    bout.contenders().forEach(contender -> contender.account().ifPresent(this::account));
  }

  private Optional<LimboRun> runOf(String account) {
    return Optional.ofNullable(sessions.get(account)).flatMap(LimboSession::run);
  }

  private Limbo fetched() {
    return new Limbo(
        header.rng(),
        header.nowMillis(),
        header.runs(),
        header.tickets(),
        sessions,
        header.activeByCircle(),
        header.recentDeaths(),
        remains.fetched(),
        header.queue(),
        bouts,
        alarms);
  }
}
