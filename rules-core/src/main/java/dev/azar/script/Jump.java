package dev.azar.script;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.azar.kernel.AsText;
import java.util.List;

/** A move that needs no choice, written {@code city} or {@code kidnap if shrines >= 2}. */
@AsText("The scene to go to, with any condition: \"city\", \"kidnap if shrines >= 2\".")
public record Jump(String to, Condition when) {
  private static final Splitter IF = Splitter.onPattern("\\s+if\\s+").limit(2);

  /** Reads a jump; an {@link IllegalArgumentException} says what is wrong with the text. */
  public static Jump parse(String text) {
    List<String> parts = IF.splitToList(text.strip());
    checkArgument(
        Script.isId(parts.get(0)), "\"%s\" is no jump. Write SCENE or SCENE if CONDITION.", text);
    return new Jump(
        parts.get(0), parts.size() == 1 ? Condition.ALWAYS : Condition.parse(parts.get(1)));
  }

  @Override
  public String toString() {
    return when.isAlways() ? to : to + " if " + when;
  }
}
