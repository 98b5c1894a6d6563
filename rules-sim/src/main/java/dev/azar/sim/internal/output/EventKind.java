package dev.azar.sim.internal.output;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.azar.data.Families;
import dev.azar.kernel.Names;
import dev.azar.kernel.Seat;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of event, or a family of kinds, as read from the declared types. An event that wraps a
 * member of another family counts as that member, under a name such as {@code in-duel.fused}.
 */
final class EventKind {
  private static final ClassValue<EventKind> OF_TYPE =
      new ClassValue<>() {
        @Override
        protected EventKind computeValue(Class<?> type) {
          return new EventKind("", type, ImmutableSet.of());
        }
      };

  private final String name;

  /** The members of a family by their class, or those of an enum by their constant. */
  private final IdentityHashMap<Object, EventKind> members = new IdentityHashMap<>();

  private final @Nullable Method seat;
  private final @Nullable Method unwrap;
  private final @Nullable EventKind wrapped;

  /** A kind, and the seat that one event of it is about. */
  interface Counter {
    void count(EventKind kind, @Nullable Seat seat);
  }

  private EventKind(String path, Class<?> type, Set<Class<?>> enclosing) {
    this.name = path.isEmpty() ? Names.of(type) : path;
    Set<Class<?>> within = Sets.union(enclosing, ImmutableSet.of(type));
    String prefix = path.isEmpty() ? "" : path + ".";
    if (Families.isFamily(type)) {
      Families.members(type)
          .forEach(
              (key, member) -> members.put(member, new EventKind(prefix + key, member, within)));
    } else if (type.isEnum()) {
      for (Object constant : type.getEnumConstants()) {
        members.put(
            constant, new EventKind(prefix + Names.of((Enum<?>) constant), Object.class, within));
      }
    }
    List<RecordComponent> parts =
        type.isRecord() ? Arrays.asList(type.getRecordComponents()) : List.of();
    List<RecordComponent> families =
        parts.stream()
            .filter(part -> Families.isFamily(part.getType()) && !within.contains(part.getType()))
            .toList();
    this.seat = accessor(parts.stream().filter(part -> part.getType() == Seat.class).toList());
    this.unwrap = accessor(families);
    this.wrapped = unwrap == null ? null : new EventKind(path, families.get(0).getType(), within);
  }

  /** Returns the kinds of a declared type, or of the event's own class if the type is open. */
  static EventKind of(Class<?> declared, Object event) {
    return OF_TYPE.get(isClosed(declared) ? declared : classOf(event));
  }

  static EventKind of(Class<?> declared) {
    return OF_TYPE.get(declared);
  }

  /** Returns whether the type tells all the kinds that its events can have. */
  static boolean isClosed(Class<?> type) {
    return type.isRecord() || type.isEnum() || Families.isFamily(type);
  }

  String name() {
    return name;
  }

  /** Returns the names of all the kinds in it. */
  Stream<String> names() {
    if (wrapped != null) {
      return wrapped.names();
    }
    return members.isEmpty()
        ? Stream.of(name)
        : members.values().stream().flatMap(EventKind::names);
  }

  /** Counts an event for the one seat that it names, or else for the seat that acted. */
  void count(Object event, @Nullable Seat actor, Counter counter) {
    Seat about = seat == null ? actor : (Seat) read(seat, event);
    if (unwrap != null && wrapped != null) {
      Object inner = read(unwrap, event);
      if (inner != null) {
        wrapped.count(inner, about, counter);
        return;
      }
    }
    EventKind member = members.isEmpty() ? null : memberOf(event);
    if (member == null) {
      counter.count(this, about);
    } else {
      member.count(event, about, counter);
    }
  }

  private @Nullable EventKind memberOf(Object event) {
    EventKind member = members.get(classOf(event));
    if (member != null) {
      return member;
    }
    // It is an enum's constant, or of a subclass of a member that is not sealed.
    return members.entrySet().stream()
        .filter(
            each ->
                each.getKey() instanceof Class<?> type
                    ? type.isInstance(event)
                    : each.getKey().equals(event))
        .map(Map.Entry::getValue)
        .min(Comparator.comparing(EventKind::name))
        .orElse(null);
  }

  private static Class<?> classOf(Object event) {
    return event instanceof Enum<?> constant ? constant.getDeclaringClass() : event.getClass();
  }

  /** Returns the accessor of the only one of these components. */
  private static @Nullable Method accessor(List<RecordComponent> parts) {
    if (parts.size() != 1) {
      return null;
    }
    Method accessor = parts.get(0).getAccessor();
    return accessor.trySetAccessible() ? accessor : null;
  }

  private static @Nullable Object read(Method accessor, Object event) {
    try {
      return accessor.invoke(event);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot read " + accessor, e);
    }
  }
}
