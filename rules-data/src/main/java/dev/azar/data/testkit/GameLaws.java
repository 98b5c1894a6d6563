package dev.azar.data.testkit;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.Counterexample;
import dev.azar.data.Coverage;
import dev.azar.data.LoadedGame;
import dev.azar.kernel.Law;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Violation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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
  private final LoadedGame game;

  /** An instance that jqwik does not run shares nothing: two games may have the same name. */
  private Map<Verdicts.Question, Verdicts> known = new ConcurrentHashMap<>();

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
    known = Verdicts.SHARED;
  }

  @AfterContainer
  static void forgetVerdicts() {
    Verdicts.SHARED.clear();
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
    checkCoverage(verdicts().printCoverage(allSeeds()));
  }

  private List<Rng> allSeeds() {
    return Verdicts.seeds(seed(), matches(), "matches()");
  }

  private Verdicts verdicts() {
    Verdicts.Question question =
        new Verdicts.Question(
            getClass(),
            game.rulesId(),
            game.pack(),
            ImmutableMap.copyOf(options()),
            maxSteps(),
            seed(),
            matches());
    return known.computeIfAbsent(
        question, key -> new Verdicts(game.rulesId(), game.newCoverage(), this::search));
  }

  private Optional<Verdicts.Breach> search(Rng seed, Coverage coverage) {
    return game.findCounterexample(options(), seed, maxSteps(), coverage).map(GameLaws::breach);
  }

  private static Verdicts.Breach breach(Counterexample found) {
    Violation broken = found.violation();
    return new Verdicts.Breach(
        broken.law(),
        broken.detail(),
        Lists.transform(
            broken.actions(), played -> "\"" + played.action() + "\" by seat " + played.seat()),
        found.replay());
  }

  private void require(Law law, Rng seed) {
    verdicts().require(law, seed, failures());
  }
}
