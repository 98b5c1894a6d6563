package dev.azar.data.lobby;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hashing;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.data.LoadedGame;
import dev.azar.data.ReplayFile;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Match;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.WorldInputs;
import dev.azar.kernel.WorldReplay;
import dev.azar.lobby.Games;
import dev.azar.lobby.TableChoices;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A host's games within one replay. Which game and pack a name stood for, and the setup of each
 * match, are inputs of that replay. So it runs again with no word from the host of what it offered.
 */
final class RecordedGames implements Games {
  private static final String GAME = "game ";
  private static final String NOT_OFFERED = "not offered";
  private static final String REFUSED = "refused: ";

  /** What a name stood for, in its stored form. */
  private record Pin(RulesId rules, PackRef pack) {
    /** An embedded pack comes first, since the folder may be that of the lobby or another game. */
    LoadedGame load(Optional<String> folder) {
      ReplayFile naming =
          new ReplayFile(pack, new Replay(rules, "{}", Rng.of(0), ImmutableList.of()));
      try {
        return LoadedGame.of(naming, Optional.empty());
      } catch (BadInputException notEmbedded) {
        return LoadedGame.of(naming, folder);
      }
    }
  }

  private final RegisteredGames offered;
  private final WorldInputs inputs;
  private final Map<String, Optional<LoadedGame>> loaded = new ConcurrentHashMap<>();

  RecordedGames(RegisteredGames offered, WorldInputs inputs) {
    this.offered = offered;
    this.inputs = inputs;
  }

  /**
   * Loads every game that a replay names. A missing pack is then an error that says so, where
   * within a step it would only make the replay differ.
   */
  static RegisteredGames namedBy(WorldReplay replay, Optional<String> folder) {
    RegisteredGames games = RegisteredGames.all();
    for (var input : replay.inputs().orElse(ImmutableMap.of()).entrySet()) {
      if (input.getKey().startsWith(GAME) && !input.getValue().equals(NOT_OFFERED)) {
        String name = input.getKey().substring(GAME.length());
        try {
          games = games.with(name, Json.read(input.getValue(), Pin.class).load(folder));
        } catch (BadInputException e) {
          throw new BadInputException("its rooms play " + name + ": " + e.getMessage(), e);
        }
      }
    }
    return games;
  }

  @Override
  public Optional<Match> start(String game, int roomSeats, Rng seed) {
    return start(game, roomSeats, seed, TableChoices.NONE);
  }

  @Override
  public Optional<Match> start(String name, int roomSeats, Rng seed, TableChoices choices) {
    return game(name)
        .map(
            game -> {
              String setup =
                  inputs.answer(
                      "setup " + name + " " + roomSeats + " " + seed + " " + digest(choices),
                      () -> freshSetup(name, roomSeats, seed, choices));
              if (setup.startsWith(REFUSED)) {
                throw new BadInputException(setup.substring(REFUSED.length()));
              }
              return game.replay(new Replay(game.rulesId(), setup, seed, ImmutableList.of()))
                  .match();
            });
  }

  @Override
  public Match resume(String game, SavedMatch saved) {
    return game(game).orElseThrow().resume(saved);
  }

  private String freshSetup(String name, int roomSeats, Rng seed, TableChoices choices) {
    try {
      return offered.start(name, roomSeats, seed, choices).orElseThrow().toReplay().setup();
    } catch (RuntimeException e) {
      return REFUSED + e.getMessage();
    }
  }

  private Optional<LoadedGame> game(String name) {
    return loaded.computeIfAbsent(name, this::load);
  }

  private Optional<LoadedGame> load(String name) {
    String pin = inputs.answer(GAME + name, () -> ownPin(name));
    if (pin.equals(NOT_OFFERED)) {
      return Optional.empty();
    }
    Pin wanted = Json.read(pin, Pin.class);
    return Optional.of(
        own(name)
            .filter(game -> game.rulesId().name().equals(wanted.rules().name()))
            .filter(game -> game.pack().hash().equals(wanted.pack().hash()))
            .orElseGet(() -> wanted.load(Optional.empty())));
  }

  private String ownPin(String name) {
    return own(name)
        .map(game -> Json.write(new Pin(game.rulesId(), game.pack())))
        .orElse(NOT_OFFERED);
  }

  private Optional<LoadedGame> own(String name) {
    return Optional.of(name).filter(offered.names()::contains).map(offered::game);
  }

  /** It is of the stored text, since a fingerprint may differ between releases. */
  private static String digest(TableChoices choices) {
    return Hashing.sha256().hashUnencodedChars(Json.write(choices)).toString().substring(0, 16);
  }
}
