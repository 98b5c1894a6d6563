package dev.azar.data.story;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.StoredFile;
import dev.azar.story.StoryAccount;

/**
 * A server's record of an online story, as text for a database. It holds the account's save and its
 * open ticket.
 *
 * <pre>{@code
 * String row = StoryAccountFile.text(answer.account());
 * StoryAccount account = StoryAccountFile.read(InputFile.ofText("account " + id, row));
 * }</pre>
 */
public final class StoryAccountFile {
  private static final StoredFile<StoryAccount> FORMAT =
      StoredFile.of("story-account", StoryAccount.class);

  private StoryAccountFile() {}

  /** The account as JSON, with its format version. */
  public static String text(StoryAccount account) {
    return FORMAT.write(account);
  }

  /** Reads an account. One that is corrupt or newer is a {@link BadInputException}. */
  public static StoryAccount read(InputFile file) {
    return FORMAT.read(file);
  }
}
