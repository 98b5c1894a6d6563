package dev.azar.data.testkit;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.Coverage;
import dev.azar.data.LoadedWorld;
import dev.azar.kernel.Law;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WorldViolation;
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
 * Each of {@link Law#OF_WORLDS} as a jqwik property, as {@link GameLaws} has those of games. Extend
 * it in a test class:
 *
 * <pre>{@code
 * class MarketLawsTest extends WorldProperties {
 *   MarketLawsTest() {
 *     super(LoadedWorld.of("market"));
 *   }
 * }
 * }</pre>
 *
 * <p>A failure is shrunk to a short replay, which is printed and written to {@link #failures}. All
 * the properties judge the same runs, and each is made once. A run stops at its first broken law,
 * so mending one may uncover another.
 */
public abstract class WorldProperties {
  private final LoadedWorld world;

  /** An instance that jqwik does not run shares nothing: two worlds may have the same name. */
  private Map<Verdicts.Question, Verdicts> known = new ConcurrentHashMap<>();

  /** The laws of this world, under the pack that it was loaded with. */
  protected WorldProperties(LoadedWorld world) {
    this.world = world;
  }

  /** The world's options, as on the command line without their dashes. None by default. */
  protected Map<String, String> options() {
    return ImmutableMap.of();
  }

  /** How many runs to check: 20 by default. */
  protected int runs() {
    return 20;
  }

  /** How many commands a run has: 200 by default. */
  protected int steps() {
    return 200;
  }

  /** What the runs' seeds are forked from: 1 by default, so that every test is the same. */
  protected Rng seed() {
    return Rng.of(1);
  }

  /** Where the replay of a failure is written: {@code target/azar} by default. */
  protected Path failures() {
    return Path.of("target", "azar");
  }

  /** Judges what the runs reached. Override it to fail on {@link Coverage#gaps}, for example. */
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
  final Arbitrary<Rng> runSeeds() {
    return Arbitraries.of(allSeeds());
  }

  /** Holds a run to {@link Law#DETERMINISM}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void theSameSeedAndCommandsGiveTheSameRun(@ForAll("runSeeds") Rng seed) {
    require(Law.DETERMINISM, seed);
  }

  /** Holds a run to {@link Law#IMMUTABILITY}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void aStepLeavesItsInputUnchanged(@ForAll("runSeeds") Rng seed) {
    require(Law.IMMUTABILITY, seed);
  }

  /** Holds a run to {@link Law#REFUSAL}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void aBadCommandIsRefusedAndNeverThrows(@ForAll("runSeeds") Rng seed) {
    require(Law.REFUSAL, seed);
  }

  /** Holds a run to {@link Law#SAVING}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void savingAndLoadingChangesNothing(@ForAll("runSeeds") Rng seed) {
    require(Law.SAVING, seed);
  }

  /** Holds a run to {@link Law#TICKING}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void extraTicksChangeNothing(@ForAll("runSeeds") Rng seed) {
    require(Law.TICKING, seed);
  }

  /** Holds a run to {@link Law#WAKING}. */
  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  public final void theNextWakeIsHonest(@ForAll("runSeeds") Rng seed) {
    require(Law.WAKING, seed);
  }

  /** Prints {@link Coverage#report}, which says what the runs left unchecked. */
  @Example
  public final void coverage() {
    checkCoverage(verdicts().printCoverage(allSeeds()));
  }

  private List<Rng> allSeeds() {
    return Verdicts.seeds(seed(), runs(), "runs()");
  }

  private Verdicts verdicts() {
    Verdicts.Question question =
        new Verdicts.Question(
            getClass(),
            world.rulesId(),
            world.pack(),
            ImmutableMap.copyOf(options()),
            steps(),
            seed(),
            runs());
    return known.computeIfAbsent(
        question, key -> new Verdicts(world.rulesId(), world.newCoverage(), this::search));
  }

  private Optional<Verdicts.Breach> search(Rng seed, Coverage coverage) {
    return world
        .findCounterexample(options(), seed, steps(), coverage)
        .map(found -> breach(found, seed));
  }

  private Verdicts.Breach breach(WorldViolation broken, Rng seed) {
    return new Verdicts.Breach(
        broken.law(),
        broken.detail(),
        Lists.transform(
            broken.commands(), sent -> sent.command() + " at " + sent.atMillis() + " ms"),
        world.record(options(), seed, broken.commands()));
  }

  private void require(Law law, Rng seed) {
    verdicts().require(law, seed, failures());
  }
}
