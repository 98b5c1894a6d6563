package dev.azar.data;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.reflect.TypeToken;
import dev.azar.kernel.Names;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;

/** A counter for each kind of a game's actions or events. Threads may share it. */
record KindCounts(Class<?> type, ImmutableMap<String, LongAdder> counts) {
  /**
   * Returns counters at zero, for the type that the rules give to one parameter of an interface.
   */
  static KindCounts of(Object rules, Class<?> generic, int parameter) {
    Class<?> type =
        TypeToken.of(rules.getClass())
            .resolveType(generic.getTypeParameters()[parameter])
            .getRawType();
    return new KindCounts(type, Maps.toMap(names(type), name -> new LongAdder()));
  }

  private static Collection<String> names(Class<?> type) {
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants()).map(each -> Names.of((Enum<?>) each)).toList();
    }
    return Families.isFamily(type) ? Families.members(type).keySet() : List.of(Names.of(type));
  }

  void add(Object value) {
    counter(value).ifPresent(LongAdder::increment);
  }

  /** Adds one to each kind that is among the values, however many of that kind there are. */
  void addEachKindOnce(List<?> values) {
    values.stream()
        .flatMap(value -> counter(value).stream())
        .distinct()
        .forEach(LongAdder::increment);
  }

  private Optional<LongAdder> counter(Object value) {
    if (type.isEnum()) {
      return Optional.ofNullable(counts.get(Names.of((Enum<?>) value)));
    }
    if (!Families.isFamily(type)) {
      return Optional.of(counts.values().asList().get(0));
    }
    Class<?> member = value.getClass();
    // A member that is not final, such as an enum with bodies, counts for its subclasses.
    while (member != null && !counts.containsKey(Names.of(member))) {
      member = member.getSuperclass();
    }
    return Optional.ofNullable(member).map(kind -> counts.get(Names.of(kind)));
  }

  ImmutableMap<String, Long> sums() {
    return ImmutableMap.copyOf(Maps.transformValues(counts, LongAdder::sum));
  }

  ImmutableList<String> unreached() {
    return ImmutableList.copyOf(Maps.filterValues(sums(), sum -> sum == 0).keySet());
  }

  String line(String what) {
    List<String> missed = unreached();
    return ("Kinds of " + what + " reached: ")
        + (counts.size() - missed.size() + " of " + counts.size() + ".")
        + (missed.isEmpty() ? "" : " Never: " + String.join(", ", missed) + ".");
  }
}
