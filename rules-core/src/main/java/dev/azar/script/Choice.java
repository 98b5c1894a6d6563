package dev.azar.script;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;

/**
 * Something that the player may pick. It is saved and sent by its id, never by its place.
 *
 * @param to the scene that it leads to, or {@link Script#END}
 * @param once whether it is gone for good after it is picked
 */
public record Choice(
    String id,
    @Default("") String text,
    String to,
    @Default("always") Condition when,
    ImmutableList<Effect> effects,
    @Default("false") boolean once) {
  /** A choice that is always offered and does nothing but lead on. */
  public static Choice of(String id, String text, String to) {
    return new Choice(id, text, to, Condition.ALWAYS, ImmutableList.of(), false);
  }
}
