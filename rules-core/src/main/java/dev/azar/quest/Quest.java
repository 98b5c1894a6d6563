package dev.azar.quest;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.regex.Pattern;

/**
 * A quest. It is taken from its giver, and finished there.
 *
 * @param island where it is set: where its catches count, unless an objective names another
 * @param offer what the giver says as it is taken
 * @param thanks what the giver says as it is finished
 * @param disabled whether it is out of the game; its dependants then inherit its prerequisites
 */
public record Quest(
    String id,
    String title,
    String giver,
    String island,
    ImmutableList<String> prerequisites,
    ImmutableList<Objective> objectives,
    ImmutableList<Gift> rewards,
    @Default("") String offer,
    @Default("") String thanks,
    @Default("false") boolean disabled) {
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_-]+");

  /** Checks what can be checked without the rest of the pack. */
  public Quest {
    new Faults()
        .check(
            ID.matcher(id).matches(), "id", "\"%s\" is no id. Use letters, digits and hyphens.", id)
        .check(!objectives.isEmpty(), "objectives", "%s asks for nothing. Add an objective.", id)
        .throwIfAny();
  }
}
