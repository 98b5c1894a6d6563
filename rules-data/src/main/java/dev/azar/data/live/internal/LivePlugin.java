package dev.azar.data.live.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.GamePlugin;
import dev.azar.data.Help;
import dev.azar.data.LoadedGame;
import dev.azar.data.Registry;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackRef;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Default;
import dev.azar.kernel.Rng;
import dev.azar.live.LiveRules;
import dev.azar.live.LiveSettings;
import dev.azar.live.LiveSetup;
import dev.azar.live.LiveView;
import dev.azar.live.LiveWorld;
import dev.azar.live.OnTimeout;
import dev.azar.live.TimeControl;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;

/** Registers a live match of any registered game as the world {@code live}. */
public final class LivePlugin implements WorldPlugin<NoPack, LivePlugin.Choices, LiveSetup> {
  /** The options. */
  public record Choices(
      @Help(value = "The game that is played.", label = "GAME") @Default("chess") String game,
      @Help(value = "Seconds for each action; 0 for no limit.", label = "N") @Default("10")
          int decisionSeconds,
      @Help(value = "Seconds for each player; 0 for no limit.", label = "N") @Default("180")
          int playerSeconds,
      @Help(value = "Seconds that a completed turn adds.", label = "N") @Default("0")
          int incrementSeconds,
      @Help(value = "Seconds that a seat may be away; 0 for no limit.", label = "N") @Default("20")
          int graceSeconds,
      @Help(value = "forfeit, first-legal or bot.", label = "ANSWER") @Default("first-legal")
          OnTimeout onTimeout) {}

  /** The registration. */
  public LivePlugin() {}

  @Override
  public String name() {
    return "live";
  }

  @Override
  public String summary() {
    return "A match of any game between people, with clocks and disconnects.";
  }

  @Override
  public ImmutableList<String> sentenceGroups() {
    return ImmutableList.of("live", "chess");
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Optional<Class<?>> viewType() {
    return Optional.of(LiveView.class);
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public LiveWorld world(NoPack pack) {
    LoadedGames games = new LoadedGames();
    return new LiveWorld(
        new LiveRules(
            saved -> games.find(saved.rules().name(), saved.packHash().orElse("")).resume(saved)),
        (setup, seed) ->
            games.find(setup.game(), setup.packHash()).startInMemory(ImmutableMap.of(), seed));
  }

  @Override
  public LiveSetup setup(NoPack pack, Choices options, Rng rng) {
    LoadedGame game = LoadedGame.of(options.game());
    try {
      var time =
          new TimeControl(
              limit(options.decisionSeconds()),
              limit(options.playerSeconds()),
              options.incrementSeconds() * 1000L);
      LiveSettings settings = LiveSettings.of(time).withOnTimeout(options.onTimeout());
      return new LiveSetup(
          game.rulesId().name(),
          game.pack().hash(),
          options.graceSeconds() == 0
              ? settings
              : settings.withGrace(options.graceSeconds() * 1000L));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(e.getMessage() + ".", e);
    }
  }

  private static OptionalLong limit(int seconds) {
    return seconds == 0 ? OptionalLong.empty() : OptionalLong.of(seconds * 1000L);
  }

  /** Loads each game once, under the embedded pack that has a given hash. */
  private static final class LoadedGames {
    private final Map<String, LoadedGame> loaded = new ConcurrentHashMap<>();

    LoadedGame find(String name, String hash) {
      return loaded.computeIfAbsent(name + " " + hash, key -> load(Registry.game(name), hash));
    }

    private static <P> LoadedGame load(GamePlugin<P, ?, ?> plugin, String hash) {
      var wanted = new PackRef("default", "?", hash, ImmutableList.of());
      return LoadedGame.of(plugin, Packs.find(plugin.packType(), wanted, Optional.empty()));
    }
  }
}
