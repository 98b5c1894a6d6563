package dev.azar.data.story;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.story.Ticket;
import java.nio.file.Path;

/**
 * An open ticket as a file, or as text for a database. Reading does not check its signature; the
 * referee does.
 *
 * <pre>{@code
 * TicketFile.write(path, ticket);
 * Ticket kept = TicketFile.read(InputFile.of(path));
 * }</pre>
 */
public final class TicketFile {
  private static final StoredFile<Ticket> FORMAT = StoredFile.of("ticket", Ticket.class);

  private TicketFile() {}

  /** The ticket as JSON, with its format version. */
  public static String text(Ticket ticket) {
    return FORMAT.write(ticket);
  }

  /** Writes a ticket, whole or not at all. */
  public static void write(Path file, Ticket ticket) {
    SafeFiles.write(file, text(ticket));
  }

  /** Reads a ticket. One that is corrupt or newer is a {@link BadInputException}. */
  public static Ticket read(InputFile file) {
    return FORMAT.read(file);
  }
}
