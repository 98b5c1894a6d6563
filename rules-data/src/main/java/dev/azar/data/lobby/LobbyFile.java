package dev.azar.data.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.Player;
import dev.azar.lobby.Room;
import java.nio.file.Path;

/**
 * A whole lobby as one JSON file, with a line for each account and each room.
 *
 * <pre>{@code
 * LobbyFile.write(path, lobby);
 * Lobby loaded = LobbyFile.read(InputFile.of(path));
 * }</pre>
 */
public final class LobbyFile {
  private static final StoredFile<Rows> FORMAT = StoredFile.of("lobby", Rows.class);

  private record Rows(long clock, ImmutableList<Player> players, ImmutableList<Room> rooms) {}

  private LobbyFile() {}

  /**
   * The file's text, secrets included. A lobby past the {@link Limits} is refused with a {@link
   * BadInputException}, since it could not be read back.
   */
  public static String text(Lobby lobby) {
    return FORMAT.write(
        new Rows(
            lobby.clock(),
            ImmutableList.copyOf(lobby.players().values()),
            ImmutableList.copyOf(lobby.rooms().values())));
  }

  /** Replaces the file in one move; on a {@link BadInputException} the old save stays. */
  public static void write(Path file, Lobby lobby) {
    SafeFiles.write(file, text(lobby));
  }

  /** Reads a lobby; a {@link BadInputException} names what is wrong. */
  public static Lobby read(InputFile file) {
    Rows rows = FORMAT.read(file);
    try {
      return Lobby.of(rows.clock(), rows.players(), rows.rooms());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(file.name() + ": " + e.getMessage() + ".", e);
    }
  }
}
