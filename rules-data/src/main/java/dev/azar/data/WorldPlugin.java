package dev.azar.data;

import dev.azar.kernel.World;
import dev.azar.kernel.WorldReplay;
import java.util.Optional;

/**
 * A world's registration. With it the world can be checked, and its runs replayed and verified.
 *
 * @param <P> the pack
 * @param <O> a record of command-line options; see {@link Options}
 * @param <U> the world's setup
 */
public non-sealed interface WorldPlugin<P, O, U> extends RulesPlugin<P, O, U> {
  /** Creates the world with this pack. */
  World<U, ?, ?, ?> world(P pack);

  /**
   * Creates the world that runs this replay again. Override it if the replay's inputs name other
   * packs, to load them.
   *
   * @param folder where the user says that a pack is, if one of them is not embedded
   */
  default World<U, ?, ?, ?> worldForReplay(P pack, WorldReplay replay, Optional<String> folder) {
    return world(pack);
  }

  /** Returns the record that a host shows its clients, if the world has one, for its schema. */
  default Optional<Class<?>> viewType() {
    return Optional.empty();
  }
}
