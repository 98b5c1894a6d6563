package dev.azar.sim.cli.internal.play;

import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.kernel.Step;
import dev.azar.kernel.Words;
import dev.azar.kernel.WorldControls;
import dev.azar.sim.cli.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays a world in a terminal, on a simulated clock, by its {@link WorldControls}. */
final class TerminalWorld<S, C, E> {
  /** A bare {@code wait} goes past timers that tell nothing, for at most this long. */
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  /** A long {@code wait} fires any timers beyond these in one step. */
  private static final int MOST_TIMERS = 1_000;

  private static final Pattern SPAN = Pattern.compile("(\\d{1,6})\\s*(ms|s|m|min|h|d)");
  private static final Pattern TIMES = Pattern.compile("\\d{1,12}+([\\s,]++\\d{1,12}+)*+");
  private static final Duration FRAME = Duration.ofMillis(16);

  /** A program answers a prompt within this time, and a person does not. */
  private static final Duration PAUSE = Duration.ofMillis(20);

  private final Screen screen;
  private final Terminal terminal;
  private final Words words;
  private final PlayWords commands;
  private final WorldSession<?, S, C, E> session;
  private final WorldControls<S, C> controls;
  private final Runnable save;
  private boolean drawn;
  private int linesTold;

  /** The save is run whenever the game waits for a person. */
  TerminalWorld(Screen screen, WorldSession<?, S, C, E> session, Runnable save) {
    this.screen = screen;
    this.terminal = screen.terminal();
    this.words = session.words();
    this.commands = PlayWords.ofWorld(words);
    this.session = session;
    this.controls = session.controls();
    this.save = save;
  }

  void play() {
    help();
    while (true) {
      Optional<WorldControls.Key<C>> key = runClock();
      if (key.isPresent()) {
        tell(key.get().hint());
      } else if (!drawn) {
        screen.show(Ink.VIEW, "\n" + controls.draw(session.state(), session.nowMillis()));
        drawn = true;
      }
      Optional<String> line =
          screen.ask(key.isPresent() ? "ms> " : "> ", this::choices, this::saveIfIdle);
      if (line.isEmpty() || commands.read(line.get()).isQuit()) {
        return;
      }
      if (key.isPresent() && TIMES.matcher(line.get()).matches()) {
        pressAt(key.get(), Splitter.onPattern("[\\s,]+").splitToList(line.get()));
      } else {
        obey(line.get());
      }
    }
  }

  private Map<String, String> choices() {
    return Maps.toMap(
        Iterables.concat(controls.choices(session.state()), commands.spelled()), choice -> "");
  }

  private void saveIfIdle() {
    if (!terminal.hasInputWithin(PAUSE)) {
      save.run();
    }
  }

  /** Lets whatever is moving run its course. Through a pipe, it stops at a key to be timed. */
  private Optional<WorldControls.Key<C>> runClock() {
    if (terminal.hasKeyboard()) {
      animate();
      return Optional.empty();
    }
    Optional<WorldControls.Frame<C>> frame = frame(session.nowMillis());
    while (frame.isPresent() && frame.get().key().isEmpty() && tick(nextWake().orElseThrow())) {
      frame = frame(session.nowMillis());
    }
    return frame.flatMap(WorldControls.Frame::key);
  }

  /** A terminal hands over whole lines, so the key is Enter. Each press leaves its frame behind. */
  private void animate() {
    long start = session.nowMillis();
    Stopwatch watch = Stopwatch.createStarted();
    for (Optional<WorldControls.Frame<C>> frame = frame(start);
        frame.isPresent();
        frame = frame(start + watch.elapsed().toMillis())) {
      terminal.redraw(frame.get().line());
      boolean pressed = terminal.hasInputWithin(FRAME) && terminal.ask("").isPresent();
      long now = start + watch.elapsed().toMillis();
      if (nextWake().orElseThrow() <= now) {
        terminal.redraw("");
        tick(now);
      }
      if (pressed) {
        frame(now).flatMap(WorldControls.Frame::key).ifPresent(key -> send(key.command(), now));
      }
    }
  }

  private void pressAt(WorldControls.Key<C> key, List<String> times) {
    for (String time : times) {
      long at = key.originMillis() + Long.parseLong(time);
      // Timers come first, so that a press that is too late still shows what became of the others.
      if (nextWake().orElse(Long.MAX_VALUE) <= at) {
        tick(at);
      }
      if (frame(session.nowMillis()).flatMap(WorldControls.Frame::key).isEmpty()) {
        return;
      }
      if (at < session.nowMillis()) {
        tell(words.say("play.passed", "time", time));
      } else {
        send(key.command(), at);
      }
    }
  }

  private void obey(String line) {
    PlayWords.Line command = commands.read(line);
    switch (command.word()) {
      case "" -> {}
      case "help", "?" -> help();
      case "moves" ->
          tell(
              ChoiceList.of(
                  Maps.toMap(controls.choices(session.state()), choice -> ""),
                  command.rest(),
                  words));
      case "look" -> {
        frame(session.nowMillis()).ifPresent(frame -> tell(frame.line()));
        drawn = false;
      }
      case "wait" -> letTimePass(command.rest());
      default -> {
        WorldControls.Reply<C> reply = controls.read(session.state(), line, session.nowMillis());
        tell(reply.text());
        for (C next : reply.commands()) {
          if (!send(next, session.nowMillis())) {
            break;
          }
        }
      }
    }
  }

  private void letTimePass(String howLong) {
    Matcher span = SPAN.matcher(howLong);
    if (span.matches()) {
      long unit =
          switch (span.group(2)) {
            case "ms" -> 1;
            case "s" -> 1000;
            case "m", "min" -> 60_000;
            case "h" -> 3_600_000;
            default -> 86_400_000;
          };
      waitUntil(session.nowMillis() + unit * Long.parseLong(span.group(1)));
    } else if (!howLong.isEmpty()) {
      tell(words.say("play.how-long"));
    } else if (nextWake().isPresent()) {
      waitForNews();
    } else {
      tell(words.say("play.nothing-due"));
    }
  }

  /** Timers fire one by one, since a world tells a step from the state just before it. */
  private void waitUntil(long end) {
    int told = linesTold;
    for (int fired = 0; fired < MOST_TIMERS; fired++) {
      long wake = nextWake().orElse(end);
      if (wake >= end || !tick(wake)) {
        break;
      }
    }
    if (tick(end) && told == linesTold) {
      tell(words.say("play.time-passes"));
    }
  }

  private void waitForNews() {
    long limit = session.nowMillis() + LONGEST_WAIT.toMillis();
    int told = linesTold;
    boolean going = tick(nextWake().orElseThrow());
    while (going && told == linesTold) {
      long wake = nextWake().orElse(Long.MAX_VALUE);
      going = wake > session.nowMillis() && wake <= limit && tick(wake);
    }
  }

  private void help() {
    tell(controls.help());
    tell(words.say("play.commands.world"));
    if (controls.hasKey()) {
      tell(words.say(terminal.hasKeyboard() ? "play.press" : "play.press.piped"));
    }
    if (terminal.hasKeyboard()) {
      tell(words.say("play.keys"));
    }
  }

  private boolean tick(long atMillis) {
    return send(session.world().tick(), Math.max(atMillis, session.nowMillis()));
  }

  private boolean send(C command, long atMillis) {
    S before = session.state();
    Step<S, E> step = session.send(command, atMillis);
    if (step instanceof Step.Refused<S, E> refused) {
      screen.show(Ink.REFUSAL, words.refusal(refused));
      return false;
    }
    session
        .world()
        .narrate(before, step.orThrow().events(), session.state(), words)
        .forEach(this::tell);
    drawn = false;
    return true;
  }

  private void tell(String text) {
    if (!text.isEmpty()) {
      linesTold++;
      screen.show(Ink.PLAIN, text);
    }
  }

  private Optional<WorldControls.Frame<C>> frame(long atMillis) {
    return controls.frame(session.state(), atMillis);
  }

  private OptionalLong nextWake() {
    return session.world().machine().nextWake(session.state());
  }
}
