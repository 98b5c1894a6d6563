package dev.azar.lobby;

import dev.azar.kernel.Step;
import java.util.Optional;

/** Why a command changes nothing. */
record Refusal(String code, String reason) {
  static final Optional<Refusal> NONE = Optional.empty();

  static Optional<Refusal> of(String code, String reason) {
    return Optional.of(new Refusal("lobby." + code, reason));
  }

  Step<Lobby, LobbyEvent> step() {
    return Step.refused(code, reason);
  }
}
