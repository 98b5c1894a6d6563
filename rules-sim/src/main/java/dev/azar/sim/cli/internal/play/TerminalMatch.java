package dev.azar.sim.cli.internal.play;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.kernel.BotSettings;
import dev.azar.kernel.Match;
import dev.azar.kernel.Names;
import dev.azar.kernel.Played;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.kernel.Words;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.text.TextTable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays one match in a terminal, with people and bots in its seats. */
final class TerminalMatch {
  private static final String HELP =
      "Type an action, or: moves (the legal ones; \"moves WORD\" searches them), hint, auto (plays the hint),"
          + " look, undo, concede, quit.";
  private static final int LINE_WIDTH = 78;

  /** A program answers a prompt within this time, and a person does not. */
  private static final Duration PAUSE = Duration.ofMillis(20);

  private final Terminal terminal;
  private final Words words;
  private final ImmutableSortedSet<Seat> people;
  private final Optional<String> bot;
  private final int mistakes;
  private final Optional<MatchSaver> saver;
  private Seat watching;

  TerminalMatch(
      Terminal terminal,
      Words words,
      ImmutableSortedSet<Seat> people,
      Optional<String> bot,
      int mistakes,
      Optional<MatchSaver> saver) {
    this.terminal = terminal;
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
    terminal.println(HELP);
    while (match.turn() instanceof Turn.ToAct toAct) {
      Optional<Seat> machine =
          toAct.seats().stream().filter(seat -> !people.contains(seat)).findFirst();
      Optional<Match> next =
          machine.isPresent()
              ? Optional.of(playBot(match, machine.get()))
              : ask(match, toAct.seats().get(0));
      if (next.isEmpty()) {
        if (saver.isEmpty() && match.lastPlayed().isPresent()) {
          terminal.note("This game was not saved to a file. To keep one, start with --save FILE.");
        }
        return;
      }
      match = next.get();
    }
    terminal.println("\n" + match.in(words).draw(watching));
    terminal.println(match.in(words).ending(watching));
  }

  private Match playBot(Match match, Seat seat) {
    String name = bot.orElseGet(() -> match.defaultBot(seat));
    String action = match.suggest(seat, BotSettings.of(name).withMistakes(mistakes));
    return took(match.play(match.nextStep(), seat, action).orThrow().state());
  }

  /** Asks for input until the match changes. It returns nothing if the person leaves. */
  private Optional<Match> ask(Match match, Seat seat) {
    catchUp(match, seat);
    terminal.println("\n" + match.in(words).draw(seat));
    while (true) {
      Optional<String> line = prompt(people.size() > 1 ? "seat " + seat + "> " : "> ");
      if (line.isEmpty()) {
        terminal.println("");
        return Optional.empty();
      }
      if (line.get().equals("quit") || line.get().equals("exit")) {
        return Optional.empty();
      }
      Optional<Match> next = obey(match, seat, line.get());
      if (next.isPresent()) {
        return next;
      }
    }
  }

  private Optional<String> prompt(String prompt) {
    terminal.print(prompt);
    if (saver.filter(MatchSaver::isBehind).isPresent() && !terminal.hasInputWithin(PAUSE)) {
      saver.get().flush();
    }
    return terminal.ask("");
  }

  private void save(Match match) {
    saver.ifPresent(file -> file.changed(match));
  }

  private Optional<Match> obey(Match match, Seat seat, String line) {
    if (match.legal(seat).contains(line)) {
      return attempt(match, seat, line);
    }
    List<String> typed = Splitter.on(' ').limit(2).trimResults().splitToList(line);
    switch (typed.get(0)) {
      case "" -> {}
      case "help" -> terminal.println(HELP);
      case "look" -> terminal.println(match.in(words).draw(seat));
      case "moves", "legal", "?" -> listMoves(match, seat, typed.size() > 1 ? typed.get(1) : "");
      case "hint" -> terminal.println(hint(match, seat));
      case "auto" -> {
        return attempt(match, seat, hint(match, seat));
      }
      case "undo" -> {
        return undo(match);
      }
      default -> {
        return attempt(match, seat, line);
      }
    }
    return Optional.empty();
  }

  private static String hint(Match match, Seat seat) {
    return match.suggest(seat, match.defaultBot(seat));
  }

  private Optional<Match> attempt(Match match, Seat seat, String action) {
    Step<Match, Played> step = match.play(match.nextStep(), seat, action);
    if (step instanceof Step.Refused<Match, Played> refused) {
      terminal.println(words.refusal(refused) + " Type \"moves\" for the legal ones.");
      return Optional.empty();
    }
    return Optional.of(took(step.orThrow().state()));
  }

  /**
   * Hands the match to the saver before it prints, so that failed output cannot lose the action.
   */
  private Match took(Match match) {
    save(match);
    match.in(words).tell(watching).forEach(terminal::println);
    if (saver.isEmpty() && match.announcedSave()) {
      terminal.println(
          "That save lasts only until you quit: without --save FILE, no file is written.");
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
    before.ifPresentOrElse(this::save, () -> terminal.println("There is nothing to undo."));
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
    terminal.println("\n--- Seat " + seat + " ---");
    missed.forEach(step -> step.in(words).tell(seat).forEach(terminal::println));
  }

  private void listMoves(Match match, Seat seat, String word) {
    Map<String, String> moves =
        Maps.filterEntries(
            match.in(words).explain(seat),
            move -> Names.folded(move.getKey() + move.getValue()).contains(Names.folded(word)));
    if (moves.isEmpty()) {
      terminal.println("No legal action matches \"" + word + "\".");
    } else if (moves.values().stream().allMatch(String::isEmpty)
        && moves.keySet().stream().noneMatch(id -> id.contains(" "))) {
      int perLine =
          Math.max(
              1,
              LINE_WIDTH / (2 + moves.keySet().stream().mapToInt(String::length).max().orElse(0)));
      TextTable table = new TextTable("l");
      Iterables.partition(moves.keySet(), perLine).forEach(table::row);
      terminal.println(table.toString());
    } else {
      TextTable table = new TextTable("l");
      moves.forEach(table::row);
      terminal.println(table.toString());
    }
  }
}
