package dev.azar.web;

import static com.google.common.base.Preconditions.checkState;
import static dev.azar.web.Recordings.CATALOG;
import static dev.azar.web.Recordings.PACK;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import dev.azar.data.Families;
import dev.azar.data.reader.internal.Shape;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Tabletop;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.story.StoryGame;
import dev.azar.story.StoryPack;
import dev.azar.story.StoryReferee;
import dev.azar.story.StorySetup;
import dev.azar.story.TicketDuel;
import dev.azar.web.generator.StoredTypes;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;

/**
 * A value of every type that the codec knows, for Jackson to write and the module to read and write
 * again. Those with rules of their own are taken from play, and the others are filled in.
 */
final class Samples {
  record Sample(String type, JsonNode value) {}

  private final Map<Class<?>, Object> found = new LinkedHashMap<>();

  private Samples() {}

  static List<Sample> all() {
    Samples samples = new Samples();
    TicketDuel duel = Recordings.begin(Recordings.ticket(0)).play("pick 1").orThrow().state();
    var account =
        new StoryReferee(PACK.content(), "hash", new byte[16], 1).signUp(new UUID(-1, -1), "Ana");
    List<Integer> deck = account.progress().cards().deck();
    samples.collect(
        List.of(
            PACK.content(),
            account,
            new StoryGame(PACK.content()).start(new StorySetup.NewGame("Ana"), Rng.of(-1)),
            Recordings.DUELS.start(DuelSetup.against(1, deck), Rng.of(1)),
            DuelSetup.against(1, deck).dealtByConsole(0xFFFFFFFFL),
            duel.view(),
            Tabletop.of(CATALOG, duel.view()),
            duel.playedOutBy("greedy").submission(),
            account.progress().memory().with("__proto__", 1),
            Seat.SECOND));
    // The two packs are no records, and are tested whole through WebPack's text.
    Set<Class<?>> types =
        Sets.difference(StoredTypes.all(), Set.of(StoryPack.class, DuelPack.class));
    List<Sample> all = new ArrayList<>();
    for (Class<?> type : types) {
      Collection<?> values =
          Families.isFamily(type)
              ? Families.members(type).values().stream().map(samples::sample).toList()
              : type.isEnum() ? List.of(type.getEnumConstants()) : List.of(samples.sample(type));
      values.forEach(
          value -> all.add(new Sample(StoredTypes.name(type), Recordings.stored(value))));
    }
    return all;
  }

  /** Keeps the last value that it meets of each class. */
  private void collect(Object value) {
    found.put(value.getClass(), value);
    try {
      if (value instanceof Collection<?> items) {
        items.forEach(this::collect);
      } else if (value instanceof Optional<?> optional) {
        optional.ifPresent(this::collect);
      } else if (value instanceof Record) {
        for (RecordComponent part : value.getClass().getRecordComponents()) {
          collect(part.getAccessor().invoke(value));
        }
      } else if (value instanceof StoryPack || value instanceof DuelPack) {
        Class<?> type = value instanceof StoryPack ? StoryPack.class : DuelPack.class;
        for (String name : Shape.of(type).types().keySet()) {
          collect(type.getMethod(name).invoke(value));
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read a " + value.getClass(), e);
    }
  }

  private Object sample(Type type) {
    if (type instanceof ParameterizedType generic) {
      Object item = sample(generic.getActualTypeArguments()[0]);
      return generic.getRawType() == Optional.class ? Optional.of(item) : ImmutableList.of(item);
    }
    Class<?> plain = (Class<?>) type;
    if (type == int.class || type == Integer.class) {
      return 3;
    } else if (type == long.class) {
      return (1L << 53) - 1;
    } else if (type == boolean.class) {
      return true;
    } else if (type == String.class) {
      return "\"ñ\" 🂡";
    } else if (type == OptionalInt.class) {
      return OptionalInt.of(0);
    } else if (plain.isEnum()) {
      return plain.getEnumConstants()[0];
    } else if (Families.isFamily(plain)) {
      return sample(Families.members(plain).values().asList().get(0));
    }
    return found.containsKey(plain) ? found.get(plain) : filledIn(plain);
  }

  private Object filledIn(Class<?> type) {
    checkState(type.isRecord(), "Samples needs a real %s", type);
    RecordComponent[] parts = type.getRecordComponents();
    try {
      return type.getConstructor(
              Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
          .newInstance(Arrays.stream(parts).map(this::sampleOf).toArray());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Samples needs a real " + type, e);
    }
  }

  /** A stored record refuses any format but its own. */
  private Object sampleOf(RecordComponent part) {
    return part.getName().equals("format") ? Integer.valueOf(1) : sample(part.getGenericType());
  }
}
