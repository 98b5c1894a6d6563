package dev.azar.kernel;

import java.util.List;

/**
 * The catalogue of all that a player reads, in one reader's language. {@code Language} in
 * rules-data implements it. Use it only to show something, and never inside a step: what it returns
 * differs between readers, so it must reach no state and no event.
 *
 * <pre>{@code
 * words.say("coliseum.used", "species", words.text(used.species()), "move", words.text(used.move()));
 * }</pre>
 */
public interface Words {
  /**
   * Returns the sentence with this key. A number is written in the reader's form, so pass an id as
   * text. A boolean becomes {@code yes} or {@code no}. A value is never read as a pattern.
   *
   * @param namesAndValues the name of a placeholder, then its value, for each placeholder
   * @throws IllegalArgumentException if the catalogue has no such key, even in English
   */
  String say(String key, Object... namesAndValues);

  /** Whether {@link #say} knows this key. */
  boolean has(String key);

  /**
   * Translates a text of a pack, such as a card's name or a line of dialogue, whose placeholders
   * may be filled in already. A text with no translation is returned as it is.
   */
  String text(String written);

  /**
   * Translates a text that a player may have written or a pack may have supplied, such as a line of
   * chat. Only a pack's very words are translated, and anything else is no missing translation.
   */
  String textIfKnown(String written);

  /**
   * Translates a sentence that the rules wrote in English, such as one stored in an event. The
   * English of this key, or of a key beneath it, must fit it. Otherwise it is returned as it is.
   */
  String retell(String key, String english);

  /** Joins items as a list in a sentence: "a, b and c". */
  String list(List<String> items);

  /**
   * Returns a refusal's reason. That of {@code duel.spent} has the key {@code duel.refusal.spent}.
   */
  default String refusal(String code, String reason) {
    int dot = code.indexOf('.');
    return dot < 0
        ? reason
        : retell(code.substring(0, dot) + ".refusal" + code.substring(dot), reason);
  }

  /** Returns a refusal's reason. */
  default String refusal(Step.Refused<?, ?> refused) {
    return refusal(refused.code(), refused.reason());
  }
}
