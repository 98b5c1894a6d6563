package dev.azar.script;

import com.google.common.base.CharMatcher;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Draws a script as a Mermaid flowchart: choices are solid arrows, and jumps dotted ones. */
public final class Mermaid {
  private static final CharMatcher MARKUP =
      CharMatcher.anyOf("\"#&<>`|\\%$").or(CharMatcher.javaIsoControl());

  /** Mermaid acts on "direction LR" wherever it stands, even between quotes. */
  private static final String DIRECTION = "direction";

  private Mermaid() {}

  /** The chart, with each scene under the label that the function gives it. */
  public static String of(Script script, Function<Scene, String> label) {
    // Nodes are numbered, since Mermaid reserves words that are fine as ids.
    Map<String, String> nodes = new LinkedHashMap<>();
    StringBuilder chart = new StringBuilder("flowchart TD\n");
    for (Scene scene : script.scenes()) {
      nodes.put(scene.id(), "s" + nodes.size());
      chart.append("  " + nodes.get(scene.id()) + "[" + quoted(label.apply(scene)) + "]\n");
    }
    nodes.put(Script.END, "over");
    chart.append("  over([\"end\"])\n");
    for (Scene scene : script.scenes()) {
      String from = "  " + nodes.get(scene.id());
      for (Jump jump : scene.next()) {
        String words = jump.when().isAlways() ? "" : "|" + quoted("if " + jump.when()) + "|";
        chart.append(from + " -.->" + words + " " + nodes.get(jump.to()) + "\n");
      }
      for (Choice choice : scene.choices()) {
        chart.append(from + " -->|" + quoted(words(choice)) + "| " + nodes.get(choice.to()) + "\n");
      }
      if (scene.isLast()) {
        chart.append(from + " -.-> over\n");
      }
    }
    return chart.toString();
  }

  /** Any text as a Mermaid label, in quotes and with nothing in it that Mermaid would act on. */
  public static String quoted(String text) {
    // Mermaid cannot parse two quotes with nothing between them.
    StringBuilder label = new StringBuilder(text.isEmpty() ? "\" " : "\"");
    // It takes a line with one of these words, a colon and a # for a style, and cuts its last ;.
    boolean namesAStyle = text.contains("style") || text.contains("classDef");
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      boolean markup =
          MARKUP.matches(letter)
              || (letter == ':' && (namesAStyle || namesAnIcon(text, i)))
              || (CharMatcher.whitespace().matches(letter)
                  && text.startsWith(DIRECTION, i - DIRECTION.length()));
      label.append(markup ? "#" + (int) letter + ";" : String.valueOf(letter));
    }
    return label.append('"').toString();
  }

  /** Whether this colon follows a prefix of Font Awesome, such as {@code fa} or {@code fab}. */
  private static boolean namesAnIcon(String text, int colon) {
    return text.startsWith("fa", colon - 2) || text.startsWith("fa", colon - 3);
  }

  private static String words(Choice choice) {
    return choice.id()
        + (choice.once() ? ", once" : "")
        + (choice.when().isAlways() ? "" : " if " + choice.when());
  }
}
