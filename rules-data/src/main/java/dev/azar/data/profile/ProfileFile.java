package dev.azar.data.profile;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.profile.Lease;
import dev.azar.profile.Profile;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.pcollections.PSortedSet;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * A game's profiles as stored text, with the migrations of its data. Immutable and safe to share.
 *
 * <pre>{@code
 * ProfileFile<Player> file = ProfileFile.of(Player.class).then(data -> data.put("pearls", 0));
 * Profile<Player> profile = file.read(InputFile.ofText("profile ana", row));
 * }</pre>
 *
 * @param <D> the game's own record of a player
 */
public final class ProfileFile<D> {
  private static final StoredFile<StoredProfile> FILE =
      StoredFile.of("profile", StoredProfile.class);

  /** Its {@code version} is that of the game's data; the file's {@code format} is Azar's. */
  private record StoredProfile(
      String player,
      int version,
      Lease lease,
      long revision,
      PSortedSet<String> received,
      ObjectNode data) {}

  private final Class<D> type;
  private final PVector<UnaryOperator<ObjectNode>> migrations;

  private ProfileFile(Class<D> type, PVector<UnaryOperator<ObjectNode>> migrations) {
    this.type = type;
    this.migrations = migrations;
  }

  /** Profiles whose data is this record, at version 1. */
  public static <D> ProfileFile<D> of(Class<D> type) {
    return new ProfileFile<>(type, TreePVector.empty());
  }

  /** The next version, with the migration that brings data to it. It may edit what it is given. */
  public ProfileFile<D> then(UnaryOperator<ObjectNode> migration) {
    return new ProfileFile<>(type, migrations.plus(migration));
  }

  /** The version that is written. */
  public int version() {
    return migrations.size() + 1;
  }

  /** The text to store. */
  public String text(Profile<D> profile) {
    if (!(JsonTrees.of(profile.data()) instanceof ObjectNode data)) {
      throw new IllegalArgumentException(
          type.getName() + " is not stored as an object. Make it a record.");
    }
    return FILE.write(
        new StoredProfile(
            profile.player(),
            version(),
            profile.lease(),
            profile.revision(),
            profile.received(),
            data));
  }

  /** Writes a profile to a file, whole or not at all. It takes no lock against other servers. */
  public void write(Path file, Profile<D> profile) {
    SafeFiles.write(file, text(profile));
  }

  /**
   * Reads a profile, and runs the migrations that it has not had. One that is damaged, or from a
   * newer version, is a {@link BadInputException}: leave its row as it is.
   */
  public Profile<D> read(InputFile file) {
    StoredProfile row = FILE.read(file);
    if (row.version() < 1) {
      throw new BadInputException(file.name() + ": \"version\" must be a whole number from 1.");
    }
    if (row.version() > version()) {
      throw new BadInputException(
          file.name()
              + ": it is of version "
              + row.version()
              + ", and this server reads up to "
              + version()
              + ". Use a newer server.");
    }
    ObjectNode data = row.data();
    for (UnaryOperator<ObjectNode> migration :
        migrations.subList(row.version() - 1, migrations.size())) {
      data = migration.apply(data);
    }
    try {
      return new Profile<>(
          row.player(),
          row.lease(),
          row.revision(),
          row.received(),
          Json.read(Json.write(data), type));
    } catch (BadInputException e) {
      throw new BadInputException(
          file.name() + ": its data, at version " + version() + ": " + e.getMessage(), e);
    }
  }
}
