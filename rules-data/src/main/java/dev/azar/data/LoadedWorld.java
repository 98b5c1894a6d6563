package dev.azar.data;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackRef;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Divergence;
import dev.azar.kernel.Laws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Words;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldLaws;
import dev.azar.kernel.WorldReplay;
import dev.azar.kernel.WorldViolation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Any registered world under one pack, with no type parameters to carry. Immutable and safe to
 * share.
 *
 * <pre>{@code
 * Optional<WorldViolation> broken = LoadedWorld.of("dial").checkLaws(Map.of(), Rng.of(1), 200);
 * }</pre>
 */
public final class LoadedWorld {
  private final Typed<?, ?, ?> typed;

  private LoadedWorld(Typed<?, ?, ?> typed) {
    this.typed = typed;
  }

  /** The world with this name, under its default pack. */
  public static LoadedWorld of(String name) {
    return of(Registry.world(name), PackChoice.DEFAULT);
  }

  /** A world under a chosen pack. */
  public static <P> LoadedWorld of(WorldPlugin<P, ?, ?> plugin, PackChoice choice) {
    return of(plugin, Packs.load(plugin.packType(), choice));
  }

  /** A world under a pack that is already loaded. */
  public static <P, O, U> LoadedWorld of(WorldPlugin<P, O, U> plugin, Pack<P> pack) {
    return new LoadedWorld(new Typed<>(plugin, pack, plugin.world(pack.content())));
  }

  /**
   * The world that a replay was recorded in, under the same pack.
   *
   * @param folder where that pack is, if it is not an embedded one
   */
  public static LoadedWorld of(WorldReplayFile file, Optional<String> folder) {
    return recorded(Registry.world(file.replay().rules().name()), file, folder);
  }

  /** The name and version of the rules. */
  public RulesId rulesId() {
    return typed.world().machine().id();
  }

  /** The pack, as a replay names it. */
  public PackRef pack() {
    return typed.pack().ref();
  }

  /**
   * Checks the laws on one random run. The options are those of the command line, without dashes.
   */
  public Optional<WorldViolation> checkLaws(Map<String, String> options, Rng seed, int steps) {
    return typed.checkLaws(options, seed, steps, (command, events) -> {});
  }

  /** Checks the laws on one random run, and counts what it reaches; see {@link #newCoverage}. */
  public Optional<WorldViolation> checkLaws(
      Map<String, String> options, Rng seed, int steps, Coverage coverage) {
    return typed.checkLaws(options, seed, steps, coverage);
  }

  /** Does the same, but a violation comes shrunk. {@link #record} makes its replay. */
  public Optional<WorldViolation> findCounterexample(
      Map<String, String> options, Rng seed, int steps, Coverage coverage) {
    return checkLaws(options, seed, steps, coverage)
        .map(found -> typed.shrink(options, seed, found));
  }

  /** Checks the laws on the run of a replay. */
  public Optional<WorldViolation> checkLaws(WorldReplay replay) {
    try {
      return WorldLaws.of(typed.world(), Json.codec()).check(replay);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("the replay cannot be run: " + e.getMessage(), e);
    }
  }

  /** Runs commands, given in their stored form, and returns their replay, ready to store. */
  public WorldReplayFile record(
      Map<String, String> options, Rng seed, List<World.Timed<String>> commands) {
    return new WorldReplayFile(pack(), typed.record(options, seed, commands));
  }

  /** Runs a replay again, as {@link WorldReplay#rerun} does. */
  public Optional<Divergence> rerun(
      WorldReplay replay, BiConsumer<WorldReplay.Entry, ImmutableList<String>> watcher) {
    return rerunWithEvents(replay, step -> watcher.accept(step.entry(), step.told()));
  }

  /** Runs a replay again, as {@link WorldReplay#rerunWithEvents} does. */
  public Optional<Divergence> rerunWithEvents(
      WorldReplay replay, Consumer<WorldReplay.Rerun> watcher) {
    return running(() -> replay.rerunWithEvents(typed.world(), Json.codec(), watcher));
  }

  /** The name of what a field of an event refers to by its id; see {@link World#nameOf}. */
  public Optional<String> nameOf(String field, String id) {
    return typed.world().nameOf(field, id);
  }

  /** Runs a replay again, and tells each step in the reader's language. */
  public Optional<Divergence> rerunIn(
      Words words, WorldReplay replay, Consumer<WorldReplay.Rerun> watcher) {
    return running(() -> replay.rerunIn(words, typed.world(), Json.codec(), watcher));
  }

  private static Optional<Divergence> running(Supplier<Optional<Divergence>> rerun) {
    try {
      return rerun.get();
    } catch (IllegalArgumentException e) {
      throw new BadInputException("the replay cannot be run: " + e.getMessage(), e);
    }
  }

  /** Returns a count of this world's kinds of command and event, all at zero. */
  public Coverage newCoverage() {
    return Coverage.ofWorld(typed.world());
  }

  private static <P, O, U> LoadedWorld recorded(
      WorldPlugin<P, O, U> plugin, WorldReplayFile file, Optional<String> folder) {
    Pack<P> pack = ownPack(plugin, file, folder);
    return new LoadedWorld(
        new Typed<>(plugin, pack, plugin.worldForReplay(pack.content(), file.replay(), folder)));
  }

  /** The folder may hold a pack that the inputs name, so an embedded one then comes first. */
  private static <P> Pack<P> ownPack(
      WorldPlugin<P, ?, ?> plugin, WorldReplayFile file, Optional<String> folder) {
    Optional<String> first = file.replay().inputs().isPresent() ? Optional.empty() : folder;
    try {
      return Packs.find(plugin.packType(), file.pack(), first);
    } catch (BadInputException e) {
      if (first.equals(folder)) {
        throw e;
      }
      return Packs.find(plugin.packType(), file.pack(), folder);
    }
  }

  private record Typed<P, O, U>(
      WorldPlugin<P, O, U> plugin, Pack<P> pack, World<U, ?, ?, ?> world) {
    Optional<WorldViolation> checkLaws(
        Map<String, String> options, Rng seed, int steps, Laws.Watcher watcher) {
      return WorldLaws.of(world, Json.codec())
          .watchedBy(watcher)
          .checkRandomRun(setup(options, seed), seed, steps);
    }

    WorldViolation shrink(Map<String, String> options, Rng seed, WorldViolation found) {
      return WorldLaws.of(world, Json.codec()).shrink(setup(options, seed), seed, found);
    }

    WorldReplay record(Map<String, String> options, Rng seed, List<World.Timed<String>> commands) {
      return WorldReplay.ofStored(world, setup(options, seed), seed, commands, Json.codec());
    }

    private U setup(Map<String, String> options, Rng seed) {
      return Setups.of(plugin, pack.content(), options, seed);
    }
  }
}
