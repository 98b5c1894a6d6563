package dev.azar.data.reader.internal;

import com.google.common.base.Splitter;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Names;
import dev.azar.kernel.OutOf;
import java.lang.reflect.AnnotatedElement;
import java.util.List;

/**
 * What the reader must know about a value besides its type.
 *
 * @param label its name in messages; it may be empty
 * @param outOf the number that 100% stands for, or 0 if percentages are not allowed
 */
record ValueRole(String label, int outOf) {
  static final ValueRole ROOT = new ValueRole("", 0);

  static ValueRole of(String name, AnnotatedElement declaration) {
    OutOf outOf = declaration.getAnnotation(OutOf.class);
    List<String> words = Splitter.on('-').splitToList(Names.hyphenated(name));
    return new ValueRole(
        name,
        outOf != null
            ? outOf.value()
            : words.contains("percent") ? 100 : words.contains("ppm") ? Draws.MILLION : 0);
  }

  ValueRole named(String other) {
    return new ValueRole(other, outOf);
  }
}
