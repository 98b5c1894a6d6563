package dev.azar.sim.cli.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import dev.azar.data.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.CompletionMatcherImpl;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** A person's terminal, through JLine: editing, the history of this sitting, and completion. */
final class LineEditor {
  private static final int INTERRUPTED = 130;

  private final Terminal terminal;
  private final LineReader reader;
  private final boolean colour = Ink.isWanted(System.getenv("NO_COLOR"));
  private Supplier<Map<String, String>> choices = Map::of;
  private int width;

  private LineEditor(Terminal terminal) {
    this.terminal = terminal;
    this.width = terminal.getWidth();

    this.reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .appName("azar")
            .parser(new WholeLine())
            .completionMatcher(new EveryCandidate())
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
    terminal.writer().println(ink.paint(Wrapping.of(text, width), colour));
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

  void close() {
    try {
      terminal.close();
    } catch (IOException e) {
      throw BadInputException.cannot("restore", "the terminal", e);
    }
  }

  private void complete(ParsedLine line, List<Candidate> found) {
    Completions.of(line.line(), choices.get())
        .forEach(
            completion ->
                found.add(
                    new Candidate(
                        Ink.PLAIN.paint(completion.line(), false),
                        Ink.PLAIN.paint(completion.shown(), false),
                        null,
                        Strings.emptyToNull(Ink.PLAIN.paint(completion.meaning(), false)),
                        null,
                        null,
                        true)));
  }

  /** Takes a line as one word, so that Tab can complete a name with spaces and not quote it. */
  private static final class WholeLine extends DefaultParser {
    WholeLine() {
      // A quote or a backslash is plain text in a game.
      setQuoteChars(new char[0]);
      setEscapeChars(new char[0]);
    }

    @Override
    public boolean isDelimiterChar(CharSequence buffer, int position) {
      return false;
    }
  }

  /** JLine would match again, and take "N" for a slip of "concede". */
  private static final class EveryCandidate extends CompletionMatcherImpl {
    @Override
    public void compile(
        Map<LineReader.Option, Boolean> options,
        boolean prefix,
        CompletingParsedLine line,
        boolean caseInsensitive,
        int errors,
        String originalGroupName) {
      reset(caseInsensitive);
      exact = candidate -> false;
      matchers.add(simpleMatcher(candidate -> true));
    }
  }
}
