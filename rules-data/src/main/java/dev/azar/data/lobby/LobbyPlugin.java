package dev.azar.data.lobby;

import dev.azar.data.BadInputException;
import dev.azar.data.Help;
import dev.azar.data.Registry;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WorldReplay;
import dev.azar.lobby.LobbyPack;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.LobbySetup;
import dev.azar.lobby.LobbyWorld;
import dev.azar.lobby.RoomView;
import java.util.Optional;

/** Registers the lobby as the world {@code lobby}, whose rooms play any registered game. */
public final class LobbyPlugin implements WorldPlugin<LobbyPack, LobbyPlugin.Choices, LobbySetup> {
  /** The options. */
  public record Choices(
      @Help(value = "The game that rooms play.", label = "GAME") @Default("purgatory-duel")
          String game,
      @Help(value = "Seats in the first room.", label = "N") @Default("2") int seats) {}

  /** The registration. */
  public LobbyPlugin() {}

  @Override
  public String name() {
    return "lobby";
  }

  @Override
  public String summary() {
    return "Waiting rooms whose empty seats are taken by regulars.";
  }

  @Override
  public PackType<LobbyPack> packType() {
    return new LobbyPackType();
  }

  @Override
  public Optional<Class<?>> viewType() {
    return Optional.of(RoomView.class);
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public LobbyWorld world(LobbyPack pack) {
    return new LobbyWorld(new LobbyRules(pack, RegisteredGames.all()));
  }

  @Override
  public LobbyWorld worldForReplay(LobbyPack pack, WorldReplay replay, Optional<String> folder) {
    return new LobbyWorld(new LobbyRules(pack, RecordedGames.namedBy(replay, folder)));
  }

  @Override
  public LobbySetup setup(LobbyPack pack, Choices options, Rng rng) {
    var setup =
        new LobbySetup(true, Optional.of(Registry.game(options.game()).name()), options.seats());
    try {
      world(pack).start(setup, rng);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--seats " + options.seats() + ": " + e.getMessage(), e);
    }
    return setup;
  }
}
