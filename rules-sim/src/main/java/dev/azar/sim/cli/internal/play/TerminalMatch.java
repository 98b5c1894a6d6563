package dev.azar.sim.cli.internal.play;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.kernel.BotSettings;
import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Names;
import dev.azar.kernel.Played;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.kernel.Words;
import dev.azar.sim.text.TextTable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays one match in a terminal, with people and bots in its seats. */
final class TerminalMatch {
  private static final ImmutableList<String> COMMANDS =
      ImmutableList.of("help", "moves", "hint", "auto", "look", "undo", Match.CONCEDE, "quit");
  private static final int LINE_WIDTH = 78;

  /** A program answers a prompt within this time, and a person does not. */
  private static final Duration PAUSE = Duration.ofMillis(20);

  private final Screen screen;
  private final Words words;
  private final ImmutableMap<Seat, String> names;
  private final ImmutableSortedSet<Seat> people;
  private final Optional<String> bot;
  private final int mistakes;
  private final Optional<MatchSaver> saver;
  private Seat watching;

  TerminalMatch(
      Screen screen,
      Words words,
      ImmutableMap<Seat, String> names,
      ImmutableSortedSet<Seat> people,
      Optional<String> bot,
      int mistakes,
      Optional<MatchSaver> saver) {
    this.screen = screen;
    this.names = names;
    this.words = words;
    this.people = people;
    this.bot = bot;
    this.mistakes = mistakes;
    this.saver = saver;
    this.watching = people.first();
  }

  void play(Match start) {
    Match match = start;
    save(match);
    if (screen.terminal().hasKeyboard() && match.lastPlayed().isEmpty()) {
      help(match);
    } else {
      say(words.say("play.commands"));
    }
    while (match.turn() instanceof Turn.ToAct toAct) {
      Optional<Seat> machine =
          toAct.seats().stream().filter(seat -> !people.contains(seat)).findFirst();
      Optional<Match> next =
          machine.isPresent()
              ? Optional.of(playBot(match, machine.get()))
              : ask(match, toAct.seats().get(0));
      if (next.isEmpty()) {
        if (saver.isEmpty() && match.lastPlayed().isPresent()) {
          screen.terminal().note(words.say("play.not-saved"));
        }
        return;
      }
      match = next.get();
    }
    screen.show(Ink.VIEW, "\n" + text(match).draw(watching));
    // With several people at the keyboard, "you" would not say who has won.
    screen.show(
        Ink.ENDING, people.size() > 1 ? text(match).ending() : text(match).ending(watching));
  }

  private MatchText text(Match match) {
    return match.in(words).naming(names);
  }

  private void say(String text) {
    screen.show(Ink.PLAIN, text);
  }

  private void help(Match match) {
    text(match).help().ifPresent(help -> say(help + "\n"));
    say(words.say("play.commands"));
    if (screen.terminal().hasKeyboard()) {
      say(words.say("play.keys"));
    }
  }

  private Match playBot(Match match, Seat seat) {
    String name = bot.orElseGet(() -> match.defaultBot(seat));
    String action = match.suggest(seat, BotSettings.of(name).withMistakes(mistakes));
    return took(match.play(match.nextStep(), seat, action).orThrow().state());
  }

  /** Asks for input until the match changes. It returns nothing if the person leaves. */
  private Optional<Match> ask(Match match, Seat seat) {
    catchUp(match, seat);
    screen.show(Ink.VIEW, "\n" + text(match).draw(seat));
    String prompt = (people.size() > 1 ? text(match).name(seat) : "") + "> ";
    while (true) {
      Optional<String> line = screen.ask(prompt, () -> choices(match, seat), this::saveIfIdle);
      if (line.isEmpty()) {
        return Optional.empty();
      }
      Optional<Match> next = obey(match, seat, line.get());
      if (next.isPresent()) {
        return next;
      }
    }
  }

  private Map<String, String> choices(Match match, Seat seat) {
    Map<String, String> choices = new LinkedHashMap<>(text(match).explain(seat));
    Iterables.concat(text(match).questions(seat), COMMANDS)
        .forEach(line -> choices.putIfAbsent(line, ""));
    return choices;
  }

  private void saveIfIdle() {
    if (saver.filter(MatchSaver::isBehind).isPresent()
        && !screen.terminal().hasInputWithin(PAUSE)) {
      saver.get().flush();
    }
  }

  private void save(Match match) {
    saver.ifPresent(file -> file.changed(match));
  }

  private Optional<Match> obey(Match match, Seat seat, String line) {
    if (match.legal(seat).contains(line)) {
      return attempt(match, seat, List.of(line));
    }
    List<String> typed = Splitter.on(' ').limit(2).trimResults().splitToList(line);
    switch (typed.get(0)) {
      case "" -> {}
      case "help" -> help(match);
      case "look" -> screen.show(Ink.VIEW, text(match).draw(seat));
      case "moves", "legal", "?" -> listMoves(match, seat, typed.size() > 1 ? typed.get(1) : "");
      case "hint" -> say(hint(match, seat));
      case "auto" -> {
        return attempt(match, seat, List.of(hint(match, seat)));
      }
      case "undo" -> {
        return undo(match);
      }
      default -> {
        Optional<String> answer = text(match).answer(seat, line);
        if (answer.isEmpty()) {
          return attempt(match, seat, text(match).actionsIn(seat, line));
        }
        screen.show(Ink.VIEW, answer.get());
      }
    }
    return Optional.empty();
  }

  private static String hint(Match match, Seat seat) {
    return match.suggest(seat, match.defaultBot(seat));
  }

  /** Plays all of a line's actions, or none if one is refused. */
  private Optional<Match> attempt(Match match, Seat seat, List<String> actions) {
    List<Match> steps = new ArrayList<>();
    Match at = match;
    for (String action : actions) {
      Step<Match, Played> step = at.play(at.nextStep(), seat, action);
      if (step instanceof Step.Refused<Match, Played> refused) {
        screen.show(Ink.REFUSAL, words.say("play.refused", "reason", words.refusal(refused)));
        return Optional.empty();
      }
      at = step.orThrow().state();
      steps.add(at);
    }
    steps.forEach(this::took);
    return Optional.of(at);
  }

  /**
   * Hands the match to the saver before it prints, so that failed output cannot lose the action.
   */
  private Match took(Match match) {
    save(match);
    boolean own = match.lastPlayed().filter(played -> played.seat().equals(watching)).isPresent();
    text(match).tell(watching).forEach(line -> screen.show(own ? Ink.PLAIN : Ink.THEIRS, line));
    if (saver.isEmpty() && match.announcedSave()) {
      say(words.say("play.save-is-brief"));
    }
    return match;
  }

  /** Takes back a person's last action, and whatever the bots did after it. */
  private Optional<Match> undo(Match match) {
    Match at = match;
    while (at.lastPlayed().filter(played -> !people.contains(played.seat())).isPresent()) {
      at = at.undo().orElseThrow();
    }
    Optional<Match> before = at.undo();
    before.ifPresentOrElse(this::save, () -> say(words.say("play.no-undo")));
    return before;
  }

  /**
   * When the keyboard changes hands, tells the newcomer what it may know of the steps it missed.
   */
  private void catchUp(Match match, Seat seat) {
    if (seat.equals(watching)) {
      return;
    }
    watching = seat;
    Deque<Match> missed = new ArrayDeque<>();
    for (Match at = match;
        at.lastPlayed().filter(played -> !played.seat().equals(seat)).isPresent();
        at = at.undo().orElseThrow()) {
      missed.push(at);
    }
    screen.show(Ink.PROMPT, "\n--- " + text(match).name(seat) + " ---");
    missed.forEach(step -> text(step).tell(seat).forEach(line -> screen.show(Ink.THEIRS, line)));
  }

  private void listMoves(Match match, Seat seat, String word) {
    Map<String, String> moves =
        Maps.filterEntries(
            text(match).explain(seat),
            move -> Names.folded(move.getKey() + move.getValue()).contains(Names.folded(word)));
    if (moves.isEmpty()) {
      say(words.say("play.no-match", "typed", word));
    } else if (moves.values().stream().allMatch(String::isEmpty)
        && moves.keySet().stream().noneMatch(id -> id.contains(" "))) {
      int perLine =
          Math.max(
              1,
              LINE_WIDTH / (2 + moves.keySet().stream().mapToInt(String::length).max().orElse(0)));
      TextTable table = new TextTable("l");
      Iterables.partition(moves.keySet(), perLine).forEach(table::row);
      say(table.toString());
    } else {
      TextTable table = new TextTable("l");
      moves.forEach(table::row);
      say(table.toString());
    }
  }
}
