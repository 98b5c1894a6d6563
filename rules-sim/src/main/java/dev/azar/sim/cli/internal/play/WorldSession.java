package dev.azar.sim.cli.internal.play;

import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.data.LoadedWorld;
import dev.azar.data.WorldPlugin;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackRef;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.Words;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldControls;
import dev.azar.kernel.WorldReplay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A world that a person is playing: its state, its simulated clock and its commands so far. */
final class WorldSession<U, S, C, E> {
  private final World<U, S, C, E> world;
  private final WorldControls<S, C> controls;
  private final Words words;
  private final PackRef pack;
  private final U setup;
  private final Rng seed;
  private final List<World.Timed<C>> commands = new ArrayList<>();
  private S state;
  private long nowMillis;

  private WorldSession(World<U, S, C, E> world, WorldReplayFile past, Words words) {
    this.world = world;
    this.words = words;
    this.controls = controlsOf(world, past.replay().rules().name(), words);
    this.pack = past.pack();
    this.setup = past.replay().setupFor(world, Json.codec());
    this.seed = past.replay().seed();
    this.state = world.start(setup, seed);
    this.nowMillis = controls.startMillis();
    past.replay()
        .commandsFor(world, Json.codec())
        .forEach(old -> send(old.command(), old.atMillis()));
  }

  static <P> WorldSession<?, ?, ?, ?> start(
      WorldPlugin<P, ?, ?> plugin,
      PackChoice choice,
      Map<String, String> options,
      Supplier<Rng> seed,
      Words words) {
    Pack<P> pack = Packs.load(plugin.packType(), choice);
    World<?, ?, ?, ?> world = plugin.world(pack.content());
    // Drawing a seed prints it, so a world that cannot be played is refused first.
    controlsOf(world, plugin.name(), words);
    return new WorldSession<>(
        world, LoadedWorld.of(plugin, pack).record(options, seed.get(), List.of()), words);
  }

  /** Goes on from a replay that has been verified. */
  static <P> WorldSession<?, ?, ?, ?> resume(
      WorldPlugin<P, ?, ?> plugin, WorldReplayFile past, Optional<String> packFolder, Words words) {
    return new WorldSession<>(
        plugin.world(Packs.find(plugin.packType(), past.pack(), packFolder).content()),
        past,
        words);
  }

  private static <S, C> WorldControls<S, C> controlsOf(
      World<?, S, C, ?> world, String name, Words words) {
    return world
        .byHand(words)
        .orElseThrow(
            () ->
                new BadInputException(
                    ("\"" + name + "\" is a world, which runs by the")
                        + " clock, and it has no controls to play it by hand."));
  }

  World<U, S, C, E> world() {
    return world;
  }

  WorldControls<S, C> controls() {
    return controls;
  }

  Words words() {
    return words;
  }

  S state() {
    return state;
  }

  long nowMillis() {
    return nowMillis;
  }

  synchronized int steps() {
    return commands.size();
  }

  /** Only an accepted command is kept, and moves the clock. */
  synchronized Step<S, E> send(C command, long atMillis) {
    Step<S, E> step = world.machine().step(state, command, atMillis);
    if (step instanceof Step.Accepted<S, E> accepted) {
      state = accepted.state();
      nowMillis = Math.max(nowMillis, atMillis);
      commands.add(new World.Timed<>(atMillis, command));
    }
    return step;
  }

  /** Returns the replay so far. Ctrl-C calls it from another thread. */
  synchronized WorldReplayFile replay() {
    return new WorldReplayFile(pack, WorldReplay.of(world, setup, seed, commands, Json.codec()));
  }
}
