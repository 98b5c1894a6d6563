package dev.azar.limbo;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.azar.limbo.LimboControls.YOU;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.FightAction;
import dev.azar.coliseum.FightEvent;
import dev.azar.coliseum.FightGame;
import dev.azar.coliseum.FightLines;
import dev.azar.coliseum.FightView;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Limbo shows to a person who plays it by hand, as every one of its players. */
record LimboScreen(FightGame fight, Words words) {
  String draw(Limbo state, long nowMillis) {
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say("play.clock", "minutes", nowMillis / 60_000, "seconds", nowMillis / 1000 % 60));
    state.sessions().keySet().stream()
        .filter(account -> !account.equals(YOU))
        .forEach(account -> lines.add(whereabouts(state, account)));
    lines.add(whereabouts(state, YOU));
    state
        .boutOf(YOU)
        .ifPresent(bout -> lines.add(presenter(state, bout, YOU).draw(view(bout, YOU))));
    lines.add(choices(state, YOU));
    state.sessions().keySet().stream()
        .filter(account -> !account.equals(YOU) && state.boutOf(account).isPresent())
        .forEach(account -> lines.add(addressed(state, account, choices(state, account))));
    return String.join("\n", lines);
  }

  /** Returns what makes sense to type where this player stands. */
  List<String> open(Limbo state, String account) {
    Encounter here = state.runOf(account).flatMap(LimboRun::encounter).orElse(null);
    if (here instanceof Encounter.InBout) {
      Bout bout = state.boutOf(account).orElseThrow();
      List<String> actions =
          fight.rules().legal(bout.state(fight), bout.seatOf(account)).stream()
              .map(action -> FightLines.spelled(fight.write(action), words))
              .toList();
      return actions.isEmpty()
          ? spelled("wait", "surrender")
          : Stream.concat(actions.stream(), spelled("surrender").stream()).toList();
    } else if (here instanceof Encounter.InQueue queue) {
      return spelled(queue.spectre().isPresent() ? "spectre" : "wait", "leave");
    } else if (here instanceof Encounter.AtGate) {
      return spelled("queue", "next");
    } else if (here instanceof Encounter.AtSoul) {
      return spelled("adopt", "rest", "leave");
    } else if (here instanceof Encounter.AtOrphan) {
      return spelled("adopt", "leave");
    }
    return spelled("next", "down", "seek echo", "seek soul", "seek coliseum");
  }

  CommandWords verbs() {
    return CommandWords.of(
        words,
        "limbo",
        "next",
        "down",
        "seek",
        "adopt",
        "rest",
        "leave",
        "queue",
        "spectre",
        "surrender",
        "die",
        "abandon",
        "rewrite",
        "thank",
        "board",
        "name",
        "as");
  }

  CommandWords nodes() {
    return CommandWords.of(words, "limbo", "echo", "soul", "coliseum");
  }

  List<String> spelled(String... lines) {
    CommandWords waiting = CommandWords.of(words, "play", "wait");
    return Stream.of(lines)
        .map(line -> line.startsWith("seek ") ? "seek " + nodes().spelled(line.substring(5)) : line)
        .map(line -> waiting.spelled(verbs().spelled(line)))
        .toList();
  }

  /** Answers a question about the player's fight, such as its types. */
  Optional<String> answer(Limbo state, Bout bout, String account, String typed) {
    return presenter(state, bout, account).answer(typed, view(bout, account));
  }

  /** Limbo takes only an exact id, so what was typed is read as the fight would read it. */
  String actionId(Limbo state, Bout bout, String account, String typed) {
    FightView view = view(bout, account);
    String meant = presenter(state, bout, account).actionsIn(typed, view).get(0);
    return fight.read(meant, view).map(fight::write).orElse(meant);
  }

  String board(List<LeaderboardEntry> entries) {
    return entries.isEmpty()
        ? words.say("limbo.by-hand.no-deaths")
        : entries.stream()
            .map(
                entry ->
                    words.say(
                        "limbo.by-hand.death",
                        "name",
                        entry.name(),
                        "circle",
                        entry.circle(),
                        "nodes",
                        entry.nodes(),
                        "typed",
                        words.textIfKnown(entry.epitaph())))
            .collect(Collectors.joining("\n"));
  }

  /** Tells the news of one step. A fight between two players is told once, to the first. */
  List<String> narrate(Limbo before, List<LimboEvent> events, Limbo after) {
    Map<String, LimboNarrator> narrators = new LinkedHashMap<>();
    List<String> lines = new ArrayList<>();
    for (LimboEvent event : events) {
      String account = event.to().orElse(YOU);
      LimboNews news = event.news();
      LimboNarrator narrator =
          narrators.getOrDefault(account, narrator(before, account)).after(news);
      narrators.put(account, narrator);
      boolean twice =
          news instanceof LimboNews.Narrated
              && !account.equals(YOU)
              && before.boutOf(account).equals(before.boutOf(YOU));
      if (!twice && !(news instanceof LimboNews.Prompted)) {
        Limbo known = after.sessions().containsKey(account) ? after : before;
        told(narrator, news).forEach(line -> lines.add(addressed(known, account, line)));
      }
    }
    return lines;
  }

  private List<String> told(LimboNarrator narrator, LimboNews news) {
    if (news instanceof LimboNews.Narrated turn) {
      return turn.lines().stream()
          .map(line -> narrator.tell(new LimboNews.Narrated(ImmutableList.of(line))))
          .toList();
    }
    return List.of(
        narrator.tell(news)
            + (news instanceof LimboNews.EchoHeard echo
                ? " [" + verbs().spelled("thank " + echo.echo()) + "]"
                : ""));
  }

  private String choices(Limbo state, String account) {
    return words.say("limbo.prompted", "actions", String.join(", ", open(state, account)));
  }

  private String addressed(Limbo state, String account, String news) {
    return account.equals(YOU) || news.isEmpty()
        ? news
        : words.say("limbo.to", "name", name(state, account), "news", news);
  }

  private String whereabouts(Limbo state, String account) {
    String who =
        words.say("match.label", "you", account.equals(YOU), "player", name(state, account));
    return state
        .runOf(account)
        .map(
            run ->
                words.say(
                    "limbo.by-hand.run",
                    "name",
                    who,
                    "circle",
                    run.circle(),
                    "node",
                    run.node(),
                    "party",
                    words.list(
                        run.party().stream().map(own -> words.text(own.species())).toList())))
        .orElseGet(() -> words.say("limbo.by-hand.no-run", "name", who));
  }

  private static String name(Limbo state, String account) {
    return state.sessions().containsKey(account)
        ? requireNonNull(state.sessions().get(account)).name()
        : account;
  }

  private LimboNarrator narrator(Limbo state, String account) {
    return new LimboNarrator(
        words,
        state
            .boutOf(account)
            .map(
                bout -> {
                  Seat seat = bout.seatOf(account);
                  String rival = names(state, bout).get(1 - seat.number());
                  return new LimboNews.FightBegan(bout.id(), seat, rival, false, 0);
                }));
  }

  private ImmutableList<String> names(Limbo state, Bout bout) {
    return bout.contenders().stream()
        .map(
            side ->
                side.account()
                    .map(account -> name(state, account))
                    .orElseGet(() -> words.say("limbo.by-hand.spectre")))
        .collect(toImmutableList());
  }

  private Presenter<FightAction, FightEvent, FightView> presenter(
      Limbo state, Bout bout, String account) {
    return fight.presenter(
        bout.teams(), new Audience(words, Optional.of(bout.seatOf(account)), names(state, bout)));
  }

  private FightView view(Bout bout, String account) {
    return fight.rules().view(bout.state(fight), bout.seatOf(account));
  }
}
