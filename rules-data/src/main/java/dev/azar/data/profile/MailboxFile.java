package dev.azar.data.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.profile.Mailbox;
import java.nio.file.Path;
import java.util.Map;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** A mailbox as stored text. Gifts have no migrations, so let their record only gain optionals. */
public final class MailboxFile {
  private static final StoredFile<StoredMailbox> FILE =
      StoredFile.of("mailbox", StoredMailbox.class);

  private record StoredMailbox(PSortedMap<String, JsonNode> gifts) {}

  private MailboxFile() {}

  /** The text to store. */
  public static String text(Mailbox<?> mailbox) {
    return FILE.write(
        new StoredMailbox(TreePMap.from(Maps.transformValues(mailbox.gifts(), JsonTrees::of))));
  }

  /** Writes a mailbox to a file, whole or not at all. It takes no lock against other senders. */
  public static void write(Path file, Mailbox<?> mailbox) {
    SafeFiles.write(file, text(mailbox));
  }

  /** Reads a mailbox of such gifts; a {@link BadInputException} names what is wrong. */
  public static <G> Mailbox<G> read(InputFile file, Class<G> gift) {
    Mailbox<G> mailbox = Mailbox.empty();
    for (Map.Entry<String, JsonNode> stored : FILE.read(file).gifts().entrySet()) {
      try {
        mailbox = mailbox.send(stored.getKey(), Json.read(Json.write(stored.getValue()), gift));
      } catch (BadInputException e) {
        throw new BadInputException(
            file.name() + ": gift " + stored.getKey() + ": " + e.getMessage(), e);
      }
    }
    return mailbox;
  }
}
