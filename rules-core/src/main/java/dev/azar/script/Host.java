package dev.azar.script;

/**
 * The game around a script: it answers the facts in conditions and carries out its own effects.
 *
 * @param <W> the host's own immutable state, which the interpreter only passes along
 */
public interface Host<W> {
  /** A host whose facts are all 0 and that ignores its effects; they still come out as beats. */
  static <W> Host<W> none() {
    return new Host<>() {
      @Override
      public long fact(W world, String name) {
        return 0;
      }

      @Override
      public W apply(W world, Effect effect) {
        return world;
      }
    };
  }

  /** The value of a name with a colon, such as {@code done:first-cast}; 0 means no. */
  long fact(W world, String name);

  /** The world after an effect that changes no flag. Later conditions see the result. */
  W apply(W world, Effect effect);
}
