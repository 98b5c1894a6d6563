package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.script.Choice;
import dev.azar.script.Effect;
import dev.azar.script.Jump;
import dev.azar.script.Scene;
import java.util.Optional;

/**
 * A {@link Scene} of the campaign. In its lines and choices, {@code {17}} stands for the name of
 * rival 17. Its one effect beside those on flags is {@code unlock RIVAL}, for Free Duel.
 *
 * @param duel the duel that waits here; it is optional if the scene has choices too, else forced
 * @param shop whether the player may save here, buy by password, and play Free Duel
 * @param save whether the player may save here, though it is no shop
 */
public record StoryScene(
    String id,
    ImmutableList<String> lines,
    ImmutableList<Effect> effects,
    ImmutableList<Jump> next,
    ImmutableList<Choice> choices,
    Optional<DuelMark> duel,
    @Default("false") boolean shop,
    @Default("false") boolean save) {
  boolean allowsSaving() {
    return shop || save;
  }

  /** The scene for the interpreter, to which a duel's two results are two more choices. */
  Scene plain() {
    ImmutableList<Choice> all =
        ImmutableList.<Choice>builder()
            .addAll(choices)
            .addAll(duel.map(DuelMark::results).orElse(ImmutableList.of()))
            .build();
    return new Scene(id, Optional.empty(), lines, effects, next, all);
  }
}
