package dev.azar.data;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import java.util.SortedMap;
import java.util.TreeMap;

/** Inspects sealed families of records, whose members are stored under their names. */
public final class Families {
  private Families() {}

  /** Whether the type is a sealed interface, and not one that is written as text. */
  public static boolean isFamily(Class<?> type) {
    return type.isInterface()
        && type.isSealed()
        && !type.isAnnotationPresent(AsText.class)
        && !type.getName().startsWith("java.");
  }

  /** Returns a family's records by stored name, including those of nested families. */
  public static ImmutableMap<String, Class<?>> members(Class<?> family) {
    SortedMap<String, Class<?>> members = new TreeMap<>();
    for (Class<?> member : family.getPermittedSubclasses()) {
      members.putAll(
          isFamily(member) ? members(member) : ImmutableMap.of(Names.of(member), member));
    }
    return ImmutableMap.copyOf(members);
  }
}
