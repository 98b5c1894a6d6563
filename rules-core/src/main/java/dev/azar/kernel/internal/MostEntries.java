package dev.azar.kernel.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the loader the limit of a pack's list, so that it refuses a far longer one before it builds
 * the entries. The pack still checks the limit itself, since code can build it too.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface MostEntries {
  /** Returns the most entries that the list may have. */
  int value();
}
