package dev.azar.limbo;

/** What the {@link TextFilter} made of a text. */
public sealed interface Filtered {
  /** The text, for a caller who knows that it passed; throws otherwise. */
  CleanText orThrow();

  /** It passed, like this. */
  record Passed(CleanText text) implements Filtered {
    @Override
    public CleanText orThrow() {
      return text;
    }
  }

  /** It was refused, with a code for programs and a sentence for the player. */
  record Rejected(String code, String reason) implements Filtered {
    @Override
    public CleanText orThrow() {
      throw new IllegalStateException("refused (" + code + "): " + reason);
    }
  }
}
