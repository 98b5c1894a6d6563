package dev.azar.sim.internal.output;

import com.google.common.collect.Lists;
import com.google.common.reflect.TypeToken;
import dev.azar.kernel.Game;
import dev.azar.kernel.Seat;
import dev.azar.kernel.World;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;

/** One step of a trial with its events, whether a game, a world or the scenario itself made it. */
public sealed interface TrialStep {
  /** Returns the type that the events are declared to have, which is usually a sealed family. */
  Class<?> eventType();

  List<?> events();

  /** Returns a sentence for each event. It is empty text for one that is not worth telling. */
  List<String> sentences();

  /** See {@link Game#nameOf}. */
  Optional<String> nameOf(String field, String id);

  /** Returns the seat that acted. */
  default Optional<Seat> actor() {
    return Optional.empty();
  }

  /** Returns the id of a game's action, or a world's command. */
  default Optional<Object> cause() {
    return Optional.empty();
  }

  default OptionalLong time() {
    return OptionalLong.empty();
  }

  /** A seat's action in a game. */
  record InGame<A, E>(Game<?, ?, A, E, ?> game, Seat seat, A action, List<E> events)
      implements TrialStep {
    private static final ClassValue<Class<?>> EVENT_TYPES = eventTypesOf(Game.class);

    @Override
    public Class<?> eventType() {
      return EVENT_TYPES.get(game.getClass());
    }

    @Override
    public List<String> sentences() {
      return Lists.transform(events, game::tell);
    }

    @Override
    public Optional<String> nameOf(String field, String id) {
      return game.nameOf(field, id);
    }

    @Override
    public Optional<Seat> actor() {
      return Optional.of(seat);
    }

    @Override
    public Optional<Object> cause() {
      return Optional.of(game.write(action));
    }
  }

  /** A command to a world. */
  record InWorld<C, E>(World<?, ?, C, E> world, long atMillis, C command, List<E> events)
      implements TrialStep {
    private static final ClassValue<Class<?>> EVENT_TYPES = eventTypesOf(World.class);

    @Override
    public Class<?> eventType() {
      return EVENT_TYPES.get(world.getClass());
    }

    @Override
    public List<String> sentences() {
      return Lists.transform(events, world::tell);
    }

    @Override
    public Optional<String> nameOf(String field, String id) {
      return world.nameOf(field, id);
    }

    @Override
    public Optional<Object> cause() {
      return Optional.of(command);
    }

    @Override
    public OptionalLong time() {
      return OptionalLong.of(atMillis);
    }
  }

  /** Events of a scenario that runs neither a game nor a world. */
  record Alone(
      Class<?> eventType, List<?> events, BiFunction<String, String, Optional<String>> names)
      implements TrialStep {
    @Override
    public List<String> sentences() {
      return Lists.transform(events, String::valueOf);
    }

    @Override
    public Optional<String> nameOf(String field, String id) {
      return names.apply(field, id);
    }
  }

  /** The event is the fourth type parameter of a game, and of a world too. */
  private static ClassValue<Class<?>> eventTypesOf(Class<?> generic) {
    return new ClassValue<>() {
      @Override
      protected Class<?> computeValue(Class<?> type) {
        return TypeToken.of(type).resolveType(generic.getTypeParameters()[3]).getRawType();
      }
    };
  }
}
