package dev.azar.sim.cli.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Names;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** A person's terminal, through JLine: editing, the history of this sitting, and completion. */
final class LineEditor {
  private static final int INTERRUPTED = 130;
  private static final int NARROWEST = 20;

  private final Terminal terminal;
  private final LineReader reader;
  private final boolean colour = Ink.isWanted(System.getenv("NO_COLOR"));
  private Supplier<Map<String, String>> choices = Map::of;
  private int width;

  private LineEditor(Terminal terminal) {
    this.terminal = terminal;
    this.width = terminal.getWidth();
    // A quote, a backslash or an exclamation mark is plain text in a game.
    this.reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
            .completer((ignored, line, found) -> complete(line, found))
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.INSERT_TAB, false)
            .option(LineReader.Option.BRACKETED_PASTE, false)
            .build();
    if (!colour) {
      reader.setVariable(LineReader.COMPLETION_STYLE_STARTING, "fg:default");
      reader.setVariable(LineReader.COMPLETION_STYLE_DESCRIPTION, "fg:default");
    }
    // Between lines JLine would leave Ctrl-C to the system, which skips the hook that saves.
    terminal.handle(Terminal.Signal.INT, signal -> Runtime.getRuntime().exit(INTERRUPTED));
  }

  /** Returns nothing if standard output is redirected, or the terminal cannot edit a line. */
  static Optional<LineEditor> open() {
    if (Strings.nullToEmpty(System.getenv("TERM")).matches("|dumb.*")) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new LineEditor(
              TerminalBuilder.builder()
                  .provider(TerminalBuilder.PROP_PROVIDER_EXEC)
                  .system(true)
                  .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                  .dumb(false)
                  .nativeSignals(false)
                  .encoding(UTF_8)
                  .build()));
    } catch (IOException | IllegalStateException unsuitable) {
      return Optional.empty();
    }
  }

  void println(Ink ink, String text) {
    terminal.writer().println(ink.paint(wrapped(text, width), colour));
    terminal.flush();
  }

  /** Ctrl-C drops what has been typed. On an empty line it leaves, as Ctrl-D does. */
  Optional<String> read(String prompt, Supplier<Map<String, String>> completions) {
    choices = completions;
    try {
      // JLine reads a percent sign in a prompt as a pattern.
      return Optional.of(
          reader.readLine(Ink.PROMPT.paint(prompt, colour).replace("%", "%%")).strip());
    } catch (UserInterruptException e) {
      return e.getPartialLine().isEmpty() ? Optional.empty() : Optional.of("");
    } catch (EndOfFileException e) {
      return Optional.empty();
    } finally {
      width = terminal.getWidth();
    }
  }

  /** Breaks long lines between words, where the terminal would break them inside one. */
  static String wrapped(String text, int width) {
    return width < NARROWEST
        ? text
        : text.replaceAll("(?m)(?:^|\\G)(?=.{" + (width + 1) + "})(.{1," + width + "}) ", "$1\n");
  }

  void close() {
    try {
      terminal.close();
    } catch (IOException e) {
      throw BadInputException.cannot("restore", "the terminal", e);
    }
  }

  private void complete(ParsedLine line, List<Candidate> found) {
    nextWords(line.words().subList(0, line.wordIndex()), choices.get())
        .forEach(
            (word, meaning) -> {
              String safe = Ink.PLAIN.paint(word, false);
              String note = Strings.emptyToNull(Ink.PLAIN.paint(meaning, false));
              found.add(new Candidate(safe, safe, null, note, null, null, true));
            });
  }

  /** Returns the words that may follow those typed. One that ends a choice has its meaning. */
  static Map<String, String> nextWords(List<String> typed, Map<String, String> choices) {
    List<String> start = typed.stream().map(Names::folded).toList();
    Map<String, String> next = new LinkedHashMap<>();
    choices.forEach(
        (choice, meaning) -> {
          List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(choice);
          if (words.size() > start.size()
              && words.stream().limit(start.size()).map(Names::folded).toList().equals(start)) {
            next.merge(
                words.get(start.size()),
                words.size() == start.size() + 1 ? meaning : "",
                (first, later) -> first.isEmpty() ? later : first);
          }
        });
    return next;
  }
}
