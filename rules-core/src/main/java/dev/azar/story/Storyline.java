package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.script.Condition;
import java.util.Optional;

/**
 * The campaign as it is written: its scenes, and the id of the first. Its stages and remarks are
 * only shown, and reach no state and no event.
 */
public record Storyline(
    String start,
    ImmutableList<StoryScene> scenes,
    ImmutableList<Stage> stages,
    ImmutableList<Remarks> remarks) {
  /**
   * A heading over the scene {@code from} and all that are written after it. Of the stages that
   * cover a scene and whose condition holds, the last in the list is shown.
   */
  public record Stage(String from, String name, @Default("always") Condition when) {}

  /**
   * What a rival says where no scene speaks for it. Each is a line, like those of a scene.
   *
   * @param greeting as a Free Duel begins
   * @param victory on beating the player in any duel
   * @param defeat on losing a Free Duel
   */
  public record Remarks(
      int rival, Optional<String> greeting, Optional<String> victory, Optional<String> defeat) {}

  /** A campaign with no stages and no remarks. */
  public Storyline(String start, ImmutableList<StoryScene> scenes) {
    this(start, scenes, ImmutableList.of(), ImmutableList.of());
  }
}
