package dev.azar.limbo;

import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** The Coliseum's queue, clocks and pay. */
@Value.Immutable
public interface QueueSettings {
  /** The first circle that has a Coliseum. */
  int fromCircle();

  /** How many circles apart two rivals can be. */
  int reach();

  /** A gap between mean levels that is always close enough. */
  int levels();

  /** A gap that is close enough too, in percent of the higher mean. */
  int percent();

  /** How long a player has to act. */
  int turnSeconds();

  /** Whether a player who signs in while a fight waits for them is given its prompt again. */
  @Value.Default
  default boolean promptOnSignIn() {
    return false;
  }

  /** How long a player waits before a spectre is offered. */
  int spectreSeconds();

  /** How many circles away a spectre's name can have fallen. */
  int spectreReach();

  /** How many creatures a spectre has. */
  int spectreTeam();

  /** What beating a player pays. */
  int pay();

  /** What beating a spectre pays. */
  int spectrePay();

  /** Checks the settings as they are built. */
  @Value.Check
  default void check() {
    new Faults()
        .range("fromCircle", fromCircle(), 1, 1001)
        .range("reach", reach(), 0, 1000)
        .range("levels", levels(), 0, 1000)
        .range("percent", percent(), 0, 100)
        .range("turnSeconds", turnSeconds(), 1, 3600)
        .range("spectreSeconds", spectreSeconds(), 1, 3600)
        .range("spectreReach", spectreReach(), 0, 1000)
        .range("pay", pay(), 0, 1_000_000_000)
        .range("spectrePay", spectrePay(), 0, 1_000_000_000)
        .throwIfAny();
  }

  /** Builds the settings; {@code from(settings)} starts from others. */
  final class Builder extends ImmutableQueueSettings.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
