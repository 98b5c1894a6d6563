package dev.azar.sim.fishing;

import static java.util.stream.Collectors.joining;

import dev.azar.data.BadInputException;
import dev.azar.kernel.InvalidValueException;
import java.util.function.Supplier;

/** Words the faults that the rules find in a value as faults of the option that gave it. */
final class OptionFaults {
  private OptionFaults() {}

  static <T> T of(Supplier<T> useOfOptions) {
    try {
      return useOfOptions.get();
    } catch (InvalidValueException e) {
      throw new BadInputException(
          e.faults().stream()
              .map(fault -> "--" + fault.path() + ": " + fault.message())
              .collect(joining("\n")),
          e);
    }
  }
}
