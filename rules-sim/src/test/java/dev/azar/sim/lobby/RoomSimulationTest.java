package dev.azar.sim.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.Options;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.lobby.LobbyPackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.kernel.Game;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.lobby.Games;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyRules;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RoomSimulationTest {
  @Test
  void aHumanWhoIsRefusedAProgramsSeatGoesAway() {
    LobbyRules rules = new LobbyRules(Packs.standard(new LobbyPackType()), new RivalsOnly());
    Lobby start = rules.step(Lobby.EMPTY, new LobbyCommand.Provision(), 0).orThrow().state();
    LobbyScenario.Choices options =
        Options.bind(
            LobbyScenario.Choices.class,
            Map.of("humans-per-hour", "120", "patience", "never"),
            InputFile::named);
    RoomSimulation room = new RoomSimulation(rules, start, options, Rng.of(1));

    assertThat(room.waitForStart(2, Optional.of("duel"))).isTrue();
    assertThat(room.events(LobbyEvent.Enrolled.class)).hasSizeGreaterThan(1);
    assertThat(room.humans()).isEqualTo(1);
  }

  /** A duel whose second seat only the rival can play. */
  private static final class RivalsOnly implements Games {
    private final DuelPack pack = Packs.standard(new DuelPackType());
    private final DuelGame duel = new DuelGame(pack);

    @Override
    @SuppressWarnings("unchecked")
    public Optional<Match> start(String game, int roomSeats, Rng seed) {
      var unyielding =
          (Game<DuelSetup, ?, ?, ?, ?>)
              Proxy.newProxyInstance(
                  Game.class.getClassLoader(),
                  new Class<?>[] {Game.class},
                  (proxy, method, arguments) ->
                      method.getName().equals("withPersonIn")
                          ? Optional.empty()
                          : method.invoke(duel, arguments));
      DuelSetup setup = DuelSetup.against(1, new Decks(pack.catalog()).starter(seed));
      return Optional.of(Match.start(unyielding, setup, seed, Json.codec()));
    }

    @Override
    public Match resume(String game, SavedMatch saved) {
      return Match.resume(duel, saved, Json.codec());
    }
  }
}
