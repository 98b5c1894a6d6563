package dev.azar.sim.cli.internal.play;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import dev.azar.kernel.BotSettings;
import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Played;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.kernel.Words;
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
  private static final int MOST_SUGGESTED = 8;

  /** A program answers a prompt within this time, and a person does not. */
  private static final Duration PAUSE = Duration.ofMillis(20);

  private final Screen screen;
  private final Words words;
  private final PlayWords commands;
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
    this.commands = PlayWords.ofMatch(words);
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
      Optional<PlayWords.Line> command = line.map(typed -> read(match, seat, typed));
      if (command.isEmpty() || command.get().isQuit()) {
        return Optional.empty();
      }
      Optional<Match> next = obey(match, seat, line.orElseThrow(), command.get());
      if (next.isPresent()) {
        return next;
      }
    }
  }

  private Map<String, String> choices(Match match, Seat seat) {
    Map<String, String> choices = new LinkedHashMap<>(text(match).choices(seat));
    Iterables.concat(
            text(match).questions(seat),
            commands.spelled(),
            List.of(text(match).spelled(seat, Match.CONCEDE)))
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

  /** A choice of the game may be worded like a command, as "Salir" is, and then it is meant. */
  private PlayWords.Line read(Match match, Seat seat, String line) {
    PlayWords.Line plain = PlayWords.split(line);
    PlayWords.Line command = commands.read(line);
    return !command.equals(plain)
            && match.legal(seat).contains(text(match).actionsIn(seat, line).get(0))
        ? plain
        : command;
  }

  private Optional<Match> obey(Match match, Seat seat, String line, PlayWords.Line command) {
    if (match.legal(seat).contains(line)) {
      return attempt(match, seat, line, List.of(line));
    }
    switch (command.word()) {
      case "" -> {}
      case "help" -> help(match);
      case "look" -> screen.show(Ink.VIEW, text(match).draw(seat));
      case "moves", "legal", "?" ->
          say(ChoiceList.of(text(match).choices(seat), command.rest(), words));
      case "hint" -> say(explained(match, seat, hint(match, seat)));
      case "auto" -> {
        return attempt(match, seat, line, List.of(hint(match, seat)));
      }
      case "undo" -> {
        return undo(match);
      }
      default -> {
        Optional<String> answer = text(match).answer(seat, line);
        if (answer.isEmpty()) {
          return attempt(match, seat, line, text(match).actionsIn(seat, line));
        }
        screen.show(Ink.VIEW, answer.get());
      }
    }
    return Optional.empty();
  }

  private static String hint(Match match, Seat seat) {
    return match.suggest(seat, match.defaultBot(seat));
  }

  /** A script gets the bare action, which it can type back. */
  private String explained(Match match, Seat seat, String action) {
    String typed = text(match).spelled(seat, action);
    String meaning =
        screen.terminal().hasKeyboard() ? text(match).explain(seat).getOrDefault(action, "") : "";
    return typed.endsWith(meaning) ? typed : typed + "  " + meaning;
  }

  /** Plays all of a line's actions, or none if one is refused. */
  private Optional<Match> attempt(Match match, Seat seat, String line, List<String> actions) {
    List<Match> steps = new ArrayList<>();
    Match at = match;
    for (String action : actions) {
      Step<Match, Played> step = at.play(at.nextStep(), seat, action);
      if (step instanceof Step.Refused<Match, Played> refused) {
        screen.show(Ink.REFUSAL, refusal(match, seat, line, refused));
        return Optional.empty();
      }
      at = step.orThrow().state();
      steps.add(at);
    }
    steps.forEach(this::took);
    return Optional.of(at);
  }

  /** A line that is only the start of some actions is told how it may go on. */
  private String refusal(Match match, Seat seat, String line, Step.Refused<?, ?> refused) {
    boolean unknown = refused.code().equals("match.no-such-action");
    // The match saw the line in English, so its own reason would not quote what was typed.
    String reason =
        unknown ? words.say("match.refusal.no-such-action", "typed", line) : words.refusal(refused);
    List<String> begun =
        Completions.of(line + " ", text(match).choices(seat)).stream()
            .map(Completions.Completion::line)
            .toList();
    if (!begun.isEmpty() && begun.size() <= MOST_SUGGESTED) {
      return words.say("play.unfinished", "reason", reason, "actions", String.join(", ", begun));
    }
    return unknown ? words.say("play.refused", "reason", reason) : reason;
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
    if (before.isEmpty()) {
      say(words.say("play.no-undo"));
    } else {
      save(before.get());
      Played taken = at.lastPlayed().orElseThrow();
      // At a shared keyboard, the action may be another person's secret.
      if (taken.seat().equals(watching)) {
        say(
            words.say(
                "play.undone", "action", text(before.get()).spelled(watching, taken.action())));
      }
    }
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
}
