package dev.azar.data;

import com.google.common.base.Suppliers;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackRef;
import dev.azar.data.pack.Packs;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.kernel.Game;
import dev.azar.kernel.Laws;
import dev.azar.kernel.Match;
import dev.azar.kernel.Played;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Replayed;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Step;
import dev.azar.kernel.Violation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Any registered game under one pack, with no type parameters to carry. Immutable and safe to
 * share.
 *
 * <pre>{@code
 * LoadedGame game = LoadedGame.of("purgatory-duel");
 * Match match = game.startInMemory(Map.of("piece", "Nf7"), Rng.of(7));
 * game.record(match).write(Path.of("duel.json"));
 * }</pre>
 */
public final class LoadedGame {

  private final Typed<?, ?, ?> typed;

  /** The game under each earlier version of its pack, newest first, if that is an embedded one. */
  private final Supplier<List<LoadedGame>> earlier;

  private <P> LoadedGame(Typed<P, ?, ?> typed) {
    this.typed = typed;
    this.earlier =
        Suppliers.memoize(
            () ->
                EmbeddedPack.earlierVersions(typed.plugin().packType(), typed.pack().ref()).stream()
                    .map(pack -> of(typed.plugin(), pack))
                    .toList());
  }

  /** The game with this name, under its default pack. */
  public static LoadedGame of(String name) {
    return of(Registry.game(name), PackChoice.DEFAULT);
  }

  /** A game under a chosen pack. */
  public static <P> LoadedGame of(GamePlugin<P, ?, ?> plugin, PackChoice choice) {
    return of(plugin, Packs.load(plugin.packType(), choice));
  }

  /** A game under a pack that is already loaded. */
  public static <P, O, U> LoadedGame of(GamePlugin<P, O, U> plugin, Pack<P> pack) {
    return new LoadedGame(new Typed<>(plugin, pack, plugin.game(pack.content())));
  }

  /**
   * The game that a replay was recorded in, under the same pack.
   *
   * @param folder where that pack is, if it is not an embedded one
   */
  public static LoadedGame of(ReplayFile file, Optional<String> folder) {
    return recorded(Registry.game(file.replay().rules().name()), file.pack(), folder);
  }

  /** The name and version of the rules. */
  public RulesId rulesId() {
    return typed.game().rules().id();
  }

  /** The pack, as a replay names it. */
  public PackRef pack() {
    return typed.pack().ref();
  }

  /**
   * Starts a match and reads no file, so a server may pass it what a client sent. The options are
   * those of the command line, without their dashes, but one that would name a file holds that
   * file's text instead.
   *
   * <pre>{@code
   * Match match = duel.startInMemory(Map.of("deck", deckListText), seed);
   * }</pre>
   *
   * @throws BadInputException if an option is unknown or its value is wrong
   */
  public Match startInMemory(Map<String, String> options, Rng seed) {
    return typed.startInMemory(options, seed);
  }

  /**
   * Starts a match as the command line does: an option such as {@code deck} is a path, that file is
   * read, and an error may quote it. For options from anyone else, use {@link #startInMemory}.
   */
  public Match start(Map<String, String> options, Rng seed) {
    return typed.start(options, seed);
  }

  /**
   * Goes on with a match that was saved under this pack; see {@link Match#resume}. A save that
   * names no pack, as those of release 0.1.0, is played again once to see that it fits this one. A
   * match that was saved under an earlier version of an embedded pack goes on under that version.
   *
   * @throws IllegalArgumentException if it was saved under other rules or another pack
   */
  public Match resume(SavedMatch saved) {
    try {
      return resumeUnderOwnPack(saved);
    } catch (IllegalArgumentException refusal) {
      for (LoadedGame older : earlier.get()) {
        try {
          return older.resumeUnderOwnPack(saved);
        } catch (IllegalArgumentException again) {
          refusal.addSuppressed(again);
        }
      }
      throw refusal;
    }
  }

  private Match resumeUnderOwnPack(SavedMatch saved) {
    return SavedMatches.resume(typed.game(), pack().name(), pack().hash(), saved);
  }

  /** Plays a replay again, as far as it agrees with the rules. */
  public Replayed replay(Replay replay) {
    try {
      Replayed result = Match.replay(typed.game(), replay, Json.codec());
      return new Replayed(result.match().underPack(pack().hash()), result.divergence());
    } catch (IllegalArgumentException | BadInputException e) {
      throw new BadInputException("the replay's setup cannot be played: " + e.getMessage(), e);
    }
  }

  /** A match's replay with the pack that it was played under, ready to store. */
  public ReplayFile record(Match match) {
    PackRef playedUnder =
        match
            .packHash()
            .filter(hash -> !hash.equals(pack().hash()))
            .flatMap(
                hash ->
                    earlier.get().stream()
                        .map(LoadedGame::pack)
                        .filter(older -> older.hash().equals(hash))
                        .findFirst())
            .orElse(pack());
    return new ReplayFile(playedUnder, match.toReplay());
  }

  /** Checks the laws on one random match, which {@link #start} opens from the same arguments. */
  public Optional<Violation> checkLaws(Map<String, String> options, Rng seed, int maxSteps) {
    return typed.checkLaws(options, seed, maxSteps);
  }

  /** Checks the laws on the match of a replay; see {@link Laws#check(Replay)}. */
  public Optional<Violation> checkLaws(Replay replay) {
    try {
      return Laws.of(typed.game(), Json.codec()).check(replay);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("the replay's setup cannot be played: " + e.getMessage(), e);
    }
  }

  /**
   * As {@link #checkLaws(Map, Rng, int)}, but a violation comes shrunk and with its replay.
   *
   * @param coverage counts what the match reaches; start with {@link #newCoverage}
   */
  public Optional<Counterexample> findCounterexample(
      Map<String, String> options, Rng seed, int maxSteps, Coverage coverage) {
    return typed
        .shortestViolation(options, seed, maxSteps, coverage)
        .map(broken -> new Counterexample(broken, record(after(start(options, seed), broken))));
  }

  /** A count of this game's kinds of action and event, all at zero. */
  public Coverage newCoverage() {
    return Coverage.of(typed.game());
  }

  /** A game that does not repeat itself may now refuse an action, and the match then ends there. */
  private static Match after(Match start, Violation broken) {
    Match match = start;
    for (Played played : broken.actions()) {
      Step<Match, Played> step = match.play(match.nextStep(), played.seat(), played.action());
      if (step instanceof Step.Refused) {
        break;
      }
      match = step.orThrow().state();
    }
    return match;
  }

  private static <P> LoadedGame recorded(
      GamePlugin<P, ?, ?> plugin, PackRef pack, Optional<String> folder) {
    return of(plugin, Packs.find(plugin.packType(), pack, folder));
  }

  private record Typed<P, O, U>(
      GamePlugin<P, O, U> plugin, Pack<P> pack, Game<U, ?, ?, ?, ?> game) {
    Match start(Map<String, String> options, Rng seed) {
      return startFrom(setup(options, seed), seed);
    }

    Match startInMemory(Map<String, String> options, Rng seed) {
      return startFrom(Setups.inMemory(plugin, pack.content(), options, seed), seed);
    }

    private Match startFrom(U setup, Rng seed) {
      return Match.start(game, setup, seed, Json.codec()).underPack(pack.ref().hash());
    }

    Optional<Violation> checkLaws(Map<String, String> options, Rng seed, int maxSteps) {
      return Laws.of(game, Json.codec()).checkRandomMatch(setup(options, seed), seed, maxSteps);
    }

    Optional<Violation> shortestViolation(
        Map<String, String> options, Rng seed, int maxSteps, Coverage coverage) {
      Laws<U> laws = Laws.of(game, Json.codec());
      U setup = setup(options, seed);
      return laws.watchedBy(coverage)
          .checkRandomMatch(setup, seed, maxSteps)
          .map(found -> laws.shrink(setup, seed, found));
    }

    private U setup(Map<String, String> options, Rng seed) {
      return Setups.of(plugin, pack.content(), options, seed);
    }
  }
}
