package dev.azar.data.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.StoredFile;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.Player;
import dev.azar.lobby.Room;

/**
 * A whole lobby as one JSON file, with a line for each account and each room.
 *
 * <pre>{@code
 * SafeFiles.write(path, LobbyFile.write(lobby));
 * Lobby loaded = LobbyFile.read(InputFile.of(path));
 * }</pre>
 */
public final class LobbyFile {
  private static final StoredFile<Rows> FILE = StoredFile.of("lobby", Rows.class);

  private record Rows(long clock, ImmutableList<Player> players, ImmutableList<Room> rooms) {}

  private LobbyFile() {}

  /** The file's text, secrets included. */
  public static String write(Lobby lobby) {
    return FILE.write(
        new Rows(
            lobby.clock(),
            ImmutableList.copyOf(lobby.players().values()),
            ImmutableList.copyOf(lobby.rooms().values())));
  }

  /** Reads a lobby; a {@link BadInputException} names what is wrong. */
  public static Lobby read(InputFile file) {
    Rows rows = FILE.read(file);
    try {
      return Lobby.of(rows.clock(), rows.players(), rows.rooms());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(file.name() + ": " + e.getMessage() + ".", e);
    }
  }
}
