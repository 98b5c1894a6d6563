package dev.azar.data;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What an option means, for {@code --help}. */
@Documented
@Target(ElementType.RECORD_COMPONENT)
@Retention(RetentionPolicy.RUNTIME)
public @interface Help {
  /** A short sentence. */
  String value();

  /** What stands for the value: {@code FILE}, {@code N}. */
  String label() default "VALUE";
}
