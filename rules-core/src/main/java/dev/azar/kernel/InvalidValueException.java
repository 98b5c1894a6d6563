package dev.azar.kernel;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import java.io.Serializable;

/** Thrown when a pack, a setting or a setup is not valid. It lists every fault that was found. */
public final class InvalidValueException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** One fault, with the path to the value and what is wrong with it. */
  public record Fault(String path, String message) implements Serializable {
    @Override
    public String toString() {
      return path.isEmpty() ? message : path + ": " + message;
    }
  }

  private final ImmutableList<Fault> faults;

  InvalidValueException(ImmutableList<Fault> faults) {
    super(Joiner.on('\n').join(faults));
    this.faults = faults;
  }

  /** Returns the faults in the order that they were found. There is at least one. */
  public ImmutableList<Fault> faults() {
    return faults;
  }
}
