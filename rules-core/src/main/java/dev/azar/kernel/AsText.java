package dev.azar.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a small value that packs, options, saves and fingerprints hold as one piece of text, such
 * as a square or a position. The type gives the text from {@code toString()} and reads it back with
 * a static {@code parse(String)}, which throws {@link IllegalArgumentException} with the cause.
 */
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface AsText {
  /** Explains the text to someone who writes a client or a pack. {@code azar schema} prints it. */
  String value() default "";
}
