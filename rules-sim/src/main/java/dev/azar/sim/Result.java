package dev.azar.sim;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Names;
import org.immutables.value.Value;

/** What a run found. A metric or a group that no trial recorded is left out. */
@Value.Immutable
public interface Result {
  /** The scenario's name. */
  String scenario();

  /** The seed, as it was given. */
  String seed();

  /** The pack. */
  PackRef pack();

  /** How many trials were run. */
  long trials();

  /** Counts about the input, such as {@code starts}. */
  ImmutableMap<String, Long> facts();

  /** The whole run, by metric. */
  ImmutableMap<String, Estimate> metrics();

  /** Each group, by metric. */
  ImmutableMap<String, ImmutableMap<String, Estimate>> groups();

  /** The estimate with this name; else a {@link BadInputException} with the nearest. */
  default Estimate metric(String name) {
    Estimate estimate = metrics().get(name);
    if (estimate == null) {
      throw new BadInputException(
          scenario()
              + " has no metric \""
              + name
              + "\"."
              + Names.didYouMean(name, metrics().keySet()));
    }
    return estimate;
  }
}
