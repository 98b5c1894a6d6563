package dev.azar.kernel;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects all that is wrong with a value before refusing it.
 *
 * <pre>{@code
 * new Faults()
 *     .range("steps", steps, 1, 7)
 *     .check(!lines.isEmpty(), "voice.start", "Death needs a line. Add one.")
 *     .throwIfAny();
 * }</pre>
 *
 * <p>A path is relative to the value being checked, with {@code [i]} for a place in a list, from 0.
 * The pack loader turns each path into a file and a line.
 */
public final class Faults {
  private final List<InvalidValueException.Fault> found = new ArrayList<>();

  /** Starts with no fault. */
  public Faults() {}

  /** Adds a fault. The message says what was found, what was expected and the remedy. */
  @CanIgnoreReturnValue
  public Faults add(String path, String message) {
    found.add(new InvalidValueException.Fault(path, message));
    return this;
  }

  /** Adds a fault unless the condition holds. Each {@code %s} takes the next argument. */
  @CanIgnoreReturnValue
  public Faults check(boolean holds, String path, String message, Object... arguments) {
    return holds ? this : add(path, Strings.lenientFormat(message, arguments));
  }

  /** Adds a fault unless the value lies between the bounds, both included. */
  @CanIgnoreReturnValue
  public Faults range(String path, long value, long least, long most) {
    return value >= least && value <= most
        ? this
        : add(path, "must be from " + least + " to " + most + ", but is " + value + ".");
  }

  /** Whether no fault has been added so far. */
  public boolean isEmpty() {
    return found.isEmpty();
  }

  /** Throws {@link InvalidValueException} with every fault, if there is one. */
  public void throwIfAny() {
    if (!found.isEmpty()) {
      throw new InvalidValueException(ImmutableList.copyOf(found));
    }
  }
}
