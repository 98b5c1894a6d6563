package dev.azar.kernel;

import com.google.common.reflect.TypeToken;
import java.lang.reflect.Type;

/** Reads stored values as the types that the class of a game or a world declares. */
final class GameTypes {
  private GameTypes() {}

  @SuppressWarnings("unchecked") // The codec was asked for the game's own U.
  static <U> U readSetup(Game<U, ?, ?, ?, ?> game, Codec codec, String stored) {
    return (U) codec.read(stored, argument(game, Game.class, 0));
  }

  @SuppressWarnings("unchecked") // The codec was asked for the game's own S.
  static <S> S readState(Game<?, S, ?, ?, ?> game, Codec codec, String stored) {
    return (S) codec.read(stored, argument(game, Game.class, 1));
  }

  @SuppressWarnings("unchecked") // The codec was asked for the world's own U.
  static <U> U readSetup(World<U, ?, ?, ?> world, Codec codec, String stored) {
    return (U) codec.read(stored, argument(world, World.class, 0));
  }

  @SuppressWarnings("unchecked") // The codec was asked for the world's own S.
  static <S> S readState(World<?, S, ?, ?> world, Codec codec, String stored) {
    return (S) codec.read(stored, argument(world, World.class, 1));
  }

  @SuppressWarnings("unchecked") // The codec was asked for the world's own C.
  static <C> C readCommand(World<?, ?, C, ?> world, Codec codec, String stored) {
    return (C) codec.read(stored, argument(world, World.class, 2));
  }

  static Type argument(Object instance, Class<?> generic, int index) {
    return TypeToken.of(instance.getClass())
        .resolveType(generic.getTypeParameters()[index])
        .getType();
  }
}
