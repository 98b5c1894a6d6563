/**
 * The lobby's pack, its saves, and the registered games that its rooms play. The rules are in the
 * package {@code dev.azar.lobby}.
 *
 * <p>A host starts with {@link dev.azar.data.lobby.RegisteredGames}, which says what rooms may
 * play. {@code LobbyPackType} loads the pack, {@code LobbyFile} saves the lobby, and {@code
 * LobbyPlugin} registers the world for the command line.
 */
@NullMarked
@ValueStyle
package dev.azar.data.lobby;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
