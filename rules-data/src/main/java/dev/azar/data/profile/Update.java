package dev.azar.data.profile;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.profile.Profile;

/**
 * What a server sends a client about its profile. Do not change the JSON trees in one.
 *
 * <pre>{@code
 * ProfileRules<Player, Update> profiles = new ProfileRules<>(60_000, Update::between);
 * }</pre>
 */
public sealed interface Update {
  /** The session that sent it. A revision that an ousted server never stored may be used again. */
  long fence();

  /** The revision that it brings the copy to. */
  long revision();

  /** All of a profile's data: for a login, and for a client that asks. */
  static Update snapshot(Profile<?> profile) {
    return new Snapshot(profile.lease().fence(), profile.revision(), JsonTrees.of(profile.data()));
  }

  /** The change that one write made. */
  static Update between(Profile<?> before, Profile<?> after) {
    JsonNode patch = JsonDiff.between(JsonTrees.of(before.data()), JsonTrees.of(after.data()));
    return new Change(after.lease().fence(), after.revision(), patch);
  }

  /** Just the revision. Sent now and then, it shows a client that the last change was lost. */
  static Update heartbeat(Profile<?> profile) {
    return new Heartbeat(profile.lease().fence(), profile.revision());
  }

  /** All the data. */
  record Snapshot(long fence, long revision, JsonNode data) implements Update {}

  /** A JSON Patch (RFC 6902) on the revision before. */
  record Change(long fence, long revision, JsonNode patch) implements Update {}

  /** No data. */
  record Heartbeat(long fence, long revision) implements Update {}
}
