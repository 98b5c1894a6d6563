package dev.azar.sim.cli.internal.play;

import dev.azar.sim.cli.Terminal;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a game is played: a line editor with colour for a person, and plain text for a pipe. */
final class Screen implements AutoCloseable {
  private final Terminal terminal;
  private final Optional<LineEditor> editor;

  Screen(Terminal terminal) {
    this.terminal = terminal;
    this.editor = terminal.hasKeyboard() ? LineEditor.open() : Optional.empty();
  }

  Terminal terminal() {
    return terminal;
  }

  /** Prints some lines, or nothing if the text is empty. */
  void show(Ink ink, String text) {
    if (!text.isEmpty()) {
      editor.ifPresentOrElse(it -> it.println(ink, text), () -> terminal.println(text));
    }
  }

  /**
   * Reads a line, or nothing at the end of input.
   *
   * @param choices the lines that Tab completes, each with its meaning or with empty text
   * @param beforeReading runs just before the wait
   */
  Optional<String> ask(
      String prompt, Supplier<Map<String, String>> choices, Runnable beforeReading) {
    Optional<String> line;
    if (editor.isPresent()) {
      beforeReading.run();
      line = editor.get().read(prompt, choices);
    } else {
      terminal.print(prompt);
      beforeReading.run();
      line = terminal.ask("");
      if (line.isEmpty()) {
        terminal.println("");
      }
    }
    return line;
  }

  @Override
  public void close() {
    editor.ifPresent(LineEditor::close);
  }
}
