package dev.azar.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the value that a record component takes when a pack or a command line leaves it out. Write
 * it as a user would. {@code Optional} components, lists and maps need no default, since they
 * default to empty.
 */
@Documented
@Target(ElementType.RECORD_COMPONENT)
@Retention(RetentionPolicy.RUNTIME)
public @interface Default {
  /** Returns the default as text. */
  String value();
}
