package dev.azar.data.testkit;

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

/** What the checks of one test class have found, so that each match or run is made once. */
record Verdicts(Coverage coverage, Map<Rng, Optional<Verdicts.Breach>> bySeed) {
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

  Verdicts(Coverage coverage) {
    this(coverage, new ConcurrentHashMap<>());
  }
}
