package dev.azar.data.testkit;

import static com.google.common.base.Preconditions.checkState;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.data.BadInputException;
import dev.azar.data.Coverage;
import dev.azar.data.Recording;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Law;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** What the checks of one test class have found, so that each match or run is made once. */
final class Verdicts {
  /**
   * jqwik makes an instance for each property, so they share verdicts here until the class ends.
   */
  static final Map<Question, Verdicts> SHARED = new ConcurrentHashMap<>();

  /** Everything that a set of verdicts depends on. */
  record Question(
      Class<?> testClass,
      RulesId rules,
      PackRef pack,
      Map<String, String> options,
      int maxSteps,
      Rng seed,
      int trials) {}

  /** Makes one match or run, adds it to the coverage, and returns the law that it broke. */
  interface Search {
    Optional<Breach> run(Rng seed, Coverage coverage);
  }

  /** A broken law, the steps that lead to it in words, and their replay. */
  record Breach(Law law, String detail, List<String> steps, Recording replay) {
    /** Writes the replay to the folder, and returns the failure of the property. */
    AssertionError report(String name, Path folder) {
      return new AssertionError(
          String.join(
              "\n",
              name + " breaks the law that " + law.statement() + ".",
              detail,
              steps.isEmpty()
                  ? "It happens at the start."
                  : "It happens after: " + String.join(", ", steps),
              keep(folder.resolve(name + "-" + Names.of(law) + ".json")),
              replay.text()));
    }

    /** A folder that cannot be written must not hide the broken law. */
    private String keep(Path file) {
      try {
        replay.write(file);
        return "Repeat it with: azar check --replay "
            + file
            + " (add --plugin and --pack for your own game and pack)";
      } catch (BadInputException e) {
        return "The replay was not kept: " + e.getMessage();
      }
    }
  }

  private final String name;
  private final Coverage coverage;
  private final Search search;
  private final Map<Rng, Optional<Breach>> bySeed = new ConcurrentHashMap<>();

  Verdicts(RulesId rules, Coverage coverage, Search search) {
    this.name = rules.name();
    this.coverage = coverage;
    this.search = search;
  }

  /** Returns so many forks of a seed; {@code method} names the override that gave the count. */
  static List<Rng> seeds(Rng seed, int count, String method) {
    checkState(count >= 1, "%s must be 1 or more, but is %s", method, count);
    return IntStream.range(0, count).mapToObj(seed::fork).toList();
  }

  /** Fails if the match or run of this seed breaks this law, and keeps its replay in the folder. */
  void require(Law law, Rng seed, Path folder) {
    Optional<Breach> found = verdict(seed).filter(breach -> breach.law() == law);
    if (found.isPresent()) {
      throw found.get().report(name, folder);
    }
  }

  /** Prints and returns what these seeds reach. */
  Coverage printCoverage(List<Rng> seeds) {
    seeds.forEach(this::verdict);
    System.out.println(name + ":\n" + coverage.report());
    return coverage;
  }

  @CanIgnoreReturnValue
  private Optional<Breach> verdict(Rng seed) {
    return bySeed.computeIfAbsent(seed, key -> search.run(key, coverage));
  }
}
