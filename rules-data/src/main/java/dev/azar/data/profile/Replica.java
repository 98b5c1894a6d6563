package dev.azar.data.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.azar.data.Json;
import java.util.Optional;

/**
 * A client's read-only copy of its profile. It always holds a revision that the server once had.
 * Immutable.
 *
 * <pre>{@code
 * replica = replica.with(Cbor.read(packet, Update.class));
 * if (replica.needsSnapshot()) {
 *   askForSnapshot();
 * }
 * }</pre>
 */
public final class Replica {
  private static final Version NOTHING = new Version(-1, -1);

  /** A copy that has had no snapshot yet. */
  public static final Replica EMPTY = new Replica(NOTHING, NOTHING, MissingNode.getInstance());

  private record Version(long fence, long revision) {
    boolean isAfter(Version other) {
      return fence != other.fence ? fence > other.fence : revision > other.revision;
    }
  }

  private final Version held;
  private final Version newestHeard;
  private final JsonNode data;

  private Replica(Version held, Version newestHeard, JsonNode data) {
    this.held = held;
    this.newestHeard = newestHeard;
    this.data = data;
  }

  /** The copy after an update. A duplicate, or one from an ousted server, is ignored. */
  public Replica with(Update update) {
    Version version = new Version(update.fence(), update.revision());
    if (!version.isAfter(held)) {
      return this;
    }
    Version newest = version.isAfter(newestHeard) ? version : newestHeard;
    return dataAfter(update)
        .map(next -> new Replica(version, newest, next))
        .orElseGet(() -> new Replica(held, newest, data));
  }

  /** Whether it has no data, or has heard of a revision that it could not reach. */
  public boolean needsSnapshot() {
    return data.isMissingNode() || newestHeard.isAfter(held);
  }

  /** The data, as the game's own record; empty before the first snapshot. */
  public <D> Optional<D> data(Class<D> type) {
    return data.isMissingNode() ? Optional.empty() : Optional.of(Json.read(Json.write(data), type));
  }

  private Optional<JsonNode> dataAfter(Update update) {
    if (update instanceof Update.Snapshot snapshot) {
      return Optional.of(snapshot.data().deepCopy());
    }
    if (update instanceof Update.Change change
        && held.equals(new Version(change.fence(), change.revision() - 1))) {
      return JsonPatch.applied(data, change.patch());
    }
    return Optional.empty();
  }
}
