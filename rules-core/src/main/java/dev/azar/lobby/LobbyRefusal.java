package dev.azar.lobby;

import dev.azar.kernel.Step;
import java.util.Optional;

/** Why a command changes nothing. */
record LobbyRefusal(String code, String reason) {
  static final Optional<LobbyRefusal> NONE = Optional.empty();

  static Optional<LobbyRefusal> of(String code, String reason) {
    return Optional.of(new LobbyRefusal("lobby." + code, reason));
  }

  Step<Lobby, LobbyEvent> step() {
    return Step.refused(code, reason);
  }
}
