package dev.azar.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says what a whole number is a share of, so that a pack may write it as a percentage: out of a
 * million, {@code 7.4%} is 74,000. A key whose name holds {@code percent} or {@code ppm} needs
 * none.
 */
@Documented
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
public @interface OutOf {
  /** Returns the number that stands for 100%. */
  int value();
}
