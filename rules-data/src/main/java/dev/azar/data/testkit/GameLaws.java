package dev.azar.data.testkit;

import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.data.BadInputException;
import dev.azar.data.Counterexample;
import dev.azar.data.Coverage;
import dev.azar.data.LoadedGame;
import dev.azar.data.ReplayFile;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Law;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Violation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeProperty;

/**
 * Each of {@link Law#OF_GAMES} as a jqwik property. Extend it in a test class:
 *
 * <pre>{@code
 * class DiceLawsTest extends GameLaws {
 *   DiceLawsTest() {
 *     super(LoadedGame.of("dice"));
 *   }
 * }
 * }</pre>
 *
 * <p>A failure is shrunk to a short legal replay, which is printed and written to {@link
 * #failures}. All the properties judge the same matches, which are those of {@code azar check}, and
 * each is played once. A match stops at its first broken law, so mending one may uncover another.
 */
public abstract class GameLaws {
  /**
   * jqwik makes an instance for each property, so they share verdicts here until the class ends.
   */
  private static final Map<Question, Verdicts> SHARED = new ConcurrentHashMap<>();

  /** Everything that a set of verdicts depends on. */
  private record Question(
      Class<?> testClass,
      RulesId rules,
      PackRef pack,
      Map<String, String> options,
      int maxSteps,
      Rng seed,
      int matches) {}

  private record Verdicts(Coverage coverage, Map<Rng, Optional<Counterexample>> bySeed) {}

  private final LoadedGame game;

  /** An instance that jqwik does not run shares nothing: two games may have the same name. */
  private Map<Question, Verdicts> known = new ConcurrentHashMap<>();

  /** The laws of this game, under the pack that it was loaded with. */
  protected GameLaws(LoadedGame game) {
    this.game = game;
  }

  /** The game's options, as on the command line without their dashes. None by default. */
  protected Map<String, String> options() {
    return ImmutableMap.of();
  }

  /** How many matches to check: 100 by default. */
  protected int matches() {
    return 100;
  }

  /** The most actions in a match: 200 by default. */
  protected int maxSteps() {
    return 200;
  }

  /** What the matches' seeds are forked from: 1 by default, so that every run is the same. */
  protected Rng seed() {
    return Rng.of(1);
  }

  /** Where the replay of a failure is written: {@code target/azar} by default. */
  protected Path failures() {
    return Path.of("target", "azar");
  }

  /** Judges what the matches reached. Override it to fail on {@link Coverage#gaps}, for example. */
  protected void checkCoverage(Coverage coverage) {}

  @BeforeProperty
  final void shareVerdicts() {
    known = SHARED;
  }

  @AfterContainer
  static void forgetVerdicts() {
    SHARED.clear();
  }

  @Provide
  final Arbitrary<Rng> matchSeeds() {
    return Arbitraries.of(allSeeds());
  }

  /** Holds a match to {@link Law#DETERMINISM}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void theSameSeedAndActionsGiveTheSameMatch(@ForAll("matchSeeds") Rng seed) {
    require(Law.DETERMINISM, seed);
  }

  /** Holds a match to {@link Law#IMMUTABILITY}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void aStepLeavesItsInputUnchanged(@ForAll("matchSeeds") Rng seed) {
    require(Law.IMMUTABILITY, seed);
  }

  /** Holds a match to {@link Law#LEGALITY}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void listedActionsAreAcceptedAndOthersRefused(@ForAll("matchSeeds") Rng seed) {
    require(Law.LEGALITY, seed);
  }

  /** Holds a match to {@link Law#PROGRESS}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void anUnfinishedMatchHasALegalAction(@ForAll("matchSeeds") Rng seed) {
    require(Law.PROGRESS, seed);
  }

  /** Holds a match to {@link Law#SAVING}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void savingAndLoadingChangesNothing(@ForAll("matchSeeds") Rng seed) {
    require(Law.SAVING, seed);
  }

  /** Holds a match to {@link Law#SECRECY}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void noSecretReachesASeatThatMayNotKnowIt(@ForAll("matchSeeds") Rng seed) {
    require(Law.SECRECY, seed);
  }

  /** Holds a match to {@link Law#SIMULTANEITY}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void theOrderOfSimultaneousChoicesChangesNothing(@ForAll("matchSeeds") Rng seed) {
    require(Law.SIMULTANEITY, seed);
  }

  /** Holds a match to {@link Law#IMAGINATION}. A game that imagines no state keeps it. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void anImaginedStateGivesTheViewThatItCameFrom(@ForAll("matchSeeds") Rng seed) {
    require(Law.IMAGINATION, seed);
  }

  /** Prints {@link Coverage#report}, which says what the matches left unchecked. */
  @Example
  public final void coverage() {
    allSeeds().forEach(this::verdict);
    Coverage coverage = verdicts().coverage();
    System.out.println(game.rulesId().name() + ":\n" + coverage.report());
    checkCoverage(coverage);
  }

  private List<Rng> allSeeds() {
    checkState(matches() >= 1, "matches() must be 1 or more, but is %s", matches());
    return IntStream.range(0, matches()).mapToObj(seed()::fork).toList();
  }

  private Verdicts verdicts() {
    Question question =
        new Question(
            getClass(),
            game.rulesId(),
            game.pack(),
            ImmutableMap.copyOf(options()),
            maxSteps(),
            seed(),
            matches());
    return known.computeIfAbsent(
        question, key -> new Verdicts(game.newCoverage(), new ConcurrentHashMap<>()));
  }

  @CanIgnoreReturnValue
  private Optional<Counterexample> verdict(Rng seed) {
    Verdicts verdicts = verdicts();
    return verdicts
        .bySeed()
        .computeIfAbsent(
            seed, key -> game.findCounterexample(options(), key, maxSteps(), verdicts.coverage()));
  }

  private void require(Law law, Rng seed) {
    Optional<Counterexample> found = verdict(seed).filter(it -> it.violation().law() == law);
    if (found.isPresent()) {
      throw new AssertionError(describe(found.get()));
    }
  }

  private String describe(Counterexample found) {
    Violation broken = found.violation();
    String name = game.rulesId().name();
    Path file = failures().resolve(name + "-" + Names.of(broken.law()) + ".json");
    String actions =
        broken.actions().stream()
            .map(played -> "\"" + played.action() + "\" by seat " + played.seat())
            .collect(joining(", "));
    return String.join(
        "\n",
        name + " breaks the law that " + broken.law().statement() + ".",
        broken.detail(),
        actions.isEmpty() ? "It happens at the start." : "It happens after: " + actions,
        keep(found.replay(), file),
        found.replay().text());
  }

  /** A folder that cannot be written must not hide the broken law. */
  private static String keep(ReplayFile replay, Path file) {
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
