package dev.azar.sim;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Names;
import java.util.Optional;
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

  /** The folder that the pack was read from, as it was given; empty for an embedded pack. */
  @Value.Default
  default Optional<String> packFolder() {
    return Optional.empty();
  }

  /** How many trials were run. */
  long trials();

  /** Counts about the input, such as {@code starts}. */
  ImmutableMap<String, Long> facts();

  /** The whole run, by metric. */
  ImmutableMap<String, Estimate> metrics();

  /** Each group, by metric. */
  ImmutableMap<String, ImmutableMap<String, Estimate>> groups();

  /** The estimate of a metric ({@code win}), or of one within a group ({@code queen/win}). */
  default Optional<Estimate> find(String name) {
    int slash = name.lastIndexOf('/');
    return slash < 0 || metrics().containsKey(name)
        ? Optional.ofNullable(metrics().get(name))
        : Optional.ofNullable(groups().get(name.substring(0, slash)))
            .map(row -> row.get(name.substring(slash + 1)));
  }

  /** The estimate with this name; else a {@link BadInputException} with the nearest. */
  default Estimate metric(String name) {
    Estimate estimate = find(name).orElse(null);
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
