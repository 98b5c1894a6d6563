package dev.azar.kernel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A recorded run of a world: enough to run it again, and to notice the first step that comes out
 * otherwise. Any prefix of its steps is a replay too. A refused command is a step like any other.
 *
 * <pre>{@code
 * WorldReplay replay = WorldReplay.of(world, setup, seed, commands, Json.codec());
 * Optional<Divergence> differs = replay.rerun(world, Json.codec(), (entry, told) -> {});
 * }</pre>
 *
 * @param setup the setup in its stored form
 * @param inputs each answer by its question, if the world took any {@link WorldInputs}
 */
public record WorldReplay(
    RulesId rules,
    String setup,
    Rng seed,
    ImmutableList<Entry> steps,
    Optional<ImmutableMap<String, String>> inputs) {
  /** Creates a replay with no inputs. */
  public WorldReplay(RulesId rules, String setup, Rng seed, ImmutableList<Entry> steps) {
    this(rules, setup, seed, steps, Optional.empty());
  }

  /**
   * One step.
   *
   * @param command in its stored form
   * @param digest covers the time, the command, its events or its refusal's code, and the digest
   *     before
   */
  public record Entry(long atMillis, String command, String digest) {}

  /**
   * What one step gave when it was run again.
   *
   * @param events in their stored form
   * @param refusal its code, if the command was refused
   * @param told the events or the refusal in sentences
   */
  public record Rerun(
      Entry entry,
      ImmutableList<String> events,
      Optional<String> refusal,
      ImmutableList<String> told) {}

  /** Runs the commands from the start, and records them. */
  public static <U, C> WorldReplay of(
      World<U, ?, C, ?> world, U setup, Rng seed, List<World.Timed<C>> commands, Codec codec) {
    return ofStored(
        world,
        setup,
        seed,
        Lists.transform(
            commands, one -> new World.Timed<>(one.atMillis(), codec.write(one.command()))),
        codec);
  }

  /** The same for commands in their stored form, such as those of a {@link WorldViolation}. */
  public static <U> WorldReplay ofStored(
      World<U, ?, ?, ?> world, U setup, Rng seed, List<World.Timed<String>> commands, Codec codec) {
    Map<String, String> answers = new LinkedHashMap<>();
    WorldInputs recording =
        (question, fresh) -> {
          String answer = answers.get(question);
          if (answer == null) {
            answer = fresh.get();
            answers.put(question, answer);
          }
          return answer;
        };
    Run<?, ?, ?> run = Run.start(world.withInputs(recording), setup, seed, codec);
    ImmutableList.Builder<Entry> steps = ImmutableList.builder();
    for (World.Timed<String> next : commands) {
      steps.add(run.send(next.atMillis(), next.command(), Optional.empty()).entry());
    }
    return new WorldReplay(
        world.machine().id(),
        codec.write(setup),
        seed,
        steps.build(),
        Optional.of(ImmutableMap.copyOf(answers)).filter(any -> !any.isEmpty()));
  }

  /**
   * Runs it again, as far as it agrees with the rules, and returns the first step that does not.
   * Throws {@link IllegalArgumentException} at a command that is none of this world's.
   *
   * @param watcher told of each step that agrees, with its events or its refusal in sentences
   */
  public <U> Optional<Divergence> rerun(
      World<U, ?, ?, ?> world, Codec codec, BiConsumer<Entry, ImmutableList<String>> watcher) {
    return rerunWithEvents(world, codec, step -> watcher.accept(step.entry(), step.told()));
  }

  /** Does the same as {@link #rerun}, and gives the watcher the events themselves too. */
  public <U> Optional<Divergence> rerunWithEvents(
      World<U, ?, ?, ?> world, Codec codec, Consumer<Rerun> watcher) {
    return rerunTelling(world, codec, Optional.empty(), watcher);
  }

  /** The same, with each step told in the reader's language. */
  public <U> Optional<Divergence> rerunIn(
      Words words, World<U, ?, ?, ?> world, Codec codec, Consumer<Rerun> watcher) {
    return rerunTelling(world, codec, Optional.of(words), watcher);
  }

  private <U> Optional<Divergence> rerunTelling(
      World<U, ?, ?, ?> world, Codec codec, Optional<Words> words, Consumer<Rerun> watcher) {
    Run<?, ?, ?> run =
        Run.start(
            world.forReplayOf(rules.version()).withInputs(recordedInputs()),
            GameTypes.readSetup(world, codec, setup),
            seed,
            codec);
    for (int i = 0; i < steps.size(); i++) {
      Entry entry = steps.get(i);
      Rerun step = run.send(entry.atMillis(), entry.command(), words);
      if (!step.entry().digest().equals(entry.digest())) {
        return Optional.of(
            new Divergence(
                i + 1,
                entry.command()
                    + " at "
                    + entry.atMillis()
                    + " ms does not give the recorded events."));
      }
      watcher.accept(step);
    }
    return Optional.empty();
  }

  /** Returns its setup as the world's own type. */
  public <U> U setupFor(World<U, ?, ?, ?> world, Codec codec) {
    return GameTypes.readSetup(world, codec, setup);
  }

  /** Returns its commands as the world's own type, to go on from where it ends. */
  public <C> ImmutableList<World.Timed<C>> commandsFor(World<?, ?, C, ?> world, Codec codec) {
    return steps.stream()
        .map(
            step ->
                new World.Timed<C>(
                    step.atMillis(), GameTypes.readCommand(world, codec, step.command())))
        .collect(toImmutableList());
  }

  /** A question that it does not hold, as none of format 1 does, is answered afresh. */
  WorldInputs recordedInputs() {
    return (question, fresh) -> inputs.map(answers -> answers.get(question)).orElseGet(fresh);
  }

  /** A world being run, with the chain of digests so far. */
  private static final class Run<S, C, E> {
    private final World<?, S, C, E> world;
    private final Codec codec;
    private S state;
    private String digest;

    private Run(World<?, S, C, E> world, Codec codec, S state, String digest) {
      this.world = world;
      this.codec = codec;
      this.state = state;
      this.digest = digest;
    }

    static <U, S, C, E> Run<S, C, E> start(
        World<U, S, C, E> world, U setup, Rng seed, Codec codec) {
      return new Run<>(
          world, codec, world.start(setup, seed), Replay.firstDigest(world.machine().id(), seed));
    }

    Rerun send(long atMillis, String stored, Optional<Words> words) {
      C command = read(atMillis, stored);
      List<String> parts = Lists.newArrayList(Long.toString(atMillis), codec.write(command));
      Step<S, E> step = world.machine().step(state, command, atMillis);
      Stream<String> told;
      ImmutableList<String> events = ImmutableList.of();
      Optional<String> refusal = Optional.empty();
      if (step instanceof Step.Refused<S, E> refused) {
        parts.add("refused " + refused.code());
        refusal = Optional.of(refused.code());
        told =
            Stream.of(
                words
                    .map(in -> in.say("match.refused", "reason", in.refusal(refused)))
                    .orElseGet(() -> "Refused: " + refused.reason()));
      } else {
        state = step.orThrow().state();
        events = step.orThrow().events().stream().map(codec::write).collect(toImmutableList());
        parts.addAll(events);
        told =
            step.orThrow().events().stream()
                .map(
                    event ->
                        words.isPresent() ? world.tell(event, words.get()) : world.tell(event));
      }
      digest = Replay.chain(digest, parts);
      return new Rerun(
          new Entry(atMillis, stored, digest),
          events,
          refusal,
          told.filter(sentence -> !sentence.isEmpty()).collect(toImmutableList()));
    }

    private C read(long atMillis, String stored) {
      try {
        return GameTypes.readCommand(world, codec, stored);
      } catch (RuntimeException e) {
        throw new IllegalArgumentException(
            stored + " at " + atMillis + " ms is no command of this world: " + e.getMessage(), e);
      }
    }
  }
}
