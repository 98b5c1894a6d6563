package dev.azar.kernel;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import java.io.Serializable;

/** A pack, a setting or a setup that breaks the rules' demands, with every fault in it. */
public final class InvalidValueException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** One fault: the path to the value at fault, and what is wrong with it. */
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

  /** The faults in the order found; never empty. */
  public ImmutableList<Fault> faults() {
    return faults;
  }
}
