package dev.azar.script;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.azar.kernel.AsText;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Something that a scene or a choice does, written as a verb and its words: {@code give bait 5}.
 *
 * <p>The interpreter knows {@code set FLAG}, {@code set FLAG N}, {@code add FLAG N} and {@code
 * clear FLAG}. Every other verb goes to the {@link Host}.
 */
@AsText("A verb and its words: \"set FLAG\", \"add FLAG 2\", \"clear FLAG\", \"give bait 5\".")
public record Effect(String verb, ImmutableList<String> words) {
  private static final Splitter SPACES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,9}");

  /** Checks the effects that the interpreter knows. */
  public Effect {
    boolean named =
        !words.isEmpty() && Comparison.isName(words.get(0)) && !Condition.isFact(words.get(0));
    boolean flagAlone = named && words.size() == 1;
    boolean withNumber = named && words.size() == 2 && NUMBER.matcher(words.get(1)).matches();
    boolean wellFormed =
        switch (verb) {
          case "set" -> flagAlone || withNumber;
          case "add" -> withNumber;
          case "clear" -> flagAlone;
          default -> true;
        };
    if (!wellFormed) {
      throw new IllegalArgumentException(
          ("\"" + (verb + " " + String.join(" ", words)).strip() + "\" is no effect. ")
              + "Write set FLAG, set FLAG 2, add FLAG 1 or clear FLAG, with no colon in the flag.");
    }
  }

  /** Reads an effect; an {@link IllegalArgumentException} says what is wrong with the text. */
  public static Effect parse(String text) {
    List<String> all = SPACES.splitToList(text);
    checkArgument(!all.isEmpty(), "an effect needs a verb, as in \"set festival\".");
    return new Effect(all.get(0), ImmutableList.copyOf(all.subList(1, all.size())));
  }

  /** Whether it changes a flag, its first word. If not, it is the host's. */
  public boolean changesFlag() {
    return verb.equals("set") || verb.equals("add") || verb.equals("clear");
  }

  /** The value of its flag afterwards. */
  int valueAfter(int before) {
    if (words.size() == 1) {
      return verb.equals("set") ? 1 : 0;
    }
    int number = Integer.parseInt(words.get(1));
    return verb.equals("set") ? number : Ints.saturatedCast((long) before + number);
  }

  @Override
  public String toString() {
    return words.isEmpty() ? verb : verb + " " + String.join(" ", words);
  }
}
