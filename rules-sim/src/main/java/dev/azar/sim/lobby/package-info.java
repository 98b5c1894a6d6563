/**
 * How long people wait in the lobby. {@code LobbyScenario} runs one {@code RoomSimulation} in each
 * trial.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.lobby;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
