package dev.azar.data;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Reads the types that are marked {@link dev.azar.kernel.AsText}. */
public final class TextForm {
  private TextForm() {}

  /** Calls the type's {@code parse}, which throws {@link IllegalArgumentException} at bad text. */
  public static <T> T parse(Class<T> type, String text) {
    try {
      Method parse = type.getDeclaredMethod("parse", String.class);
      parse.setAccessible(true);
      return type.cast(parse.invoke(null, text));
    } catch (InvocationTargetException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(type + " is @AsText but has no static parse(String)", e);
    }
  }
}
