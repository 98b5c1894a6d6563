package dev.azar.sim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.azar.data.BadInputException;
import dev.azar.sim.text.Plain;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.Optional;

/**
 * The three standard streams, which use UTF-8 and end lines with {@code \n} on every system.
 * Results go to standard output. Progress, timing and warnings go to standard error. All text
 * passes through {@link Plain#forTerminal}.
 */
public final class Terminal {
  private final BufferedReader in;
  private final Writer out;
  private final PrintWriter err;
  private final boolean live;

  /**
   * This is set once the reader has closed the pipe, as {@code head} does. The command still
   * finishes its work and returns its status.
   */
  private boolean unread;

  /** Creates a terminal on these streams. It shows no progress bar. */
  public Terminal(Reader in, Writer out, Writer err) {
    this(in, out, err, false);
  }

  private Terminal(Reader in, Writer out, Writer err, boolean live) {
    this.in = new BufferedReader(in);
    this.out = out;
    this.err = new PrintWriter(err);
    this.live = live;
  }

  /**
   * Java cannot tell whether standard error alone is a terminal, so the launcher says so in a
   * property.
   */
  @SuppressWarnings("SystemConsoleNull")
  static Terminal system() {
    String told = System.getProperty("azar.terminal");
    return new Terminal(
        new InputStreamReader(System.in, UTF_8),
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8),
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8),
        told == null ? System.console() != null : Boolean.parseBoolean(told));
  }

  /** Prints a line of the result. */
  public void println(String text) {
    print(text + "\n");
  }

  /** Prints a line to standard error. */
  public void note(String text) {
    err.print(Plain.forTerminal(text) + "\n");
    err.flush();
  }

  /** Prints a warning to standard error. */
  public void warn(String text) {
    note("warning: " + text);
  }

  /**
   * Prints a prompt and reads a line. It returns nothing at the end of input, or if nobody reads
   * the prompt.
   */
  public Optional<String> ask(String prompt) {
    print(prompt);
    if (unread) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(in.readLine()).map(String::strip);
    } catch (IOException e) {
      throw BadInputException.cannot("read", "standard input", e);
    }
  }

  /** Returns whether input is waiting to be read, or arrives within about this time. */
  public boolean hasInputWithin(Duration patience) {
    try {
      for (long waited = 0; waited < patience.toMillis() && !in.ready(); waited++) {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
      }
      return in.ready();
    } catch (IOException e) {
      throw BadInputException.cannot("read", "standard input", e);
    }
  }

  /** Returns whether a person is watching standard error, so that a progress bar is of use. */
  public boolean isLive() {
    return live;
  }

  /** Returns whether a person is typing as well as watching, so that play can run in real time. */
  @SuppressWarnings("SystemConsoleNull")
  public boolean hasKeyboard() {
    String told = System.getProperty("azar.keyboard");
    return live && (told == null ? System.console() != null : Boolean.parseBoolean(told));
  }

  /** Writes over the current line of standard error. */
  public void redraw(String line) {
    err.print("\r" + line + "\033[K");
    err.flush();
  }

  /** Prints part of the result, with no line end after it. */
  public void print(String text) {
    if (unread) {
      return;
    }
    try {
      out.write(Plain.forTerminal(text));
      out.flush();
    } catch (IOException e) {
      unread = isClosedPipe(e);
      if (!unread) {
        throw BadInputException.cannot("write", "standard output", e);
      }
    }
  }

  /**
   * Java reports a closed pipe only in the system's words, which vary with the language. So we
   * break a pipe of our own, and compare the two messages.
   */
  private static boolean isClosedPipe(IOException failure) {
    String words = Strings.nullToEmpty(failure.getMessage());
    try {
      Pipe pipe = Pipe.open();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        pipe.source().close();
        sink.write(ByteBuffer.allocate(1));
      }
    } catch (IOException broken) {
      if (words.equals(broken.getMessage())) {
        return true;
      }
    }
    return words.contains("pipe");
  }
}
