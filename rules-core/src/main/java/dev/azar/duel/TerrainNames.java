package dev.azar.duel;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;

/** What the six usual terrains are called in Spanish and on the console's cards. */
final class TerrainNames {
  private static final ImmutableMap<String, String> USUAL =
      ImmutableMap.<String, String>builder()
          .put("bosque", "forest")
          .put("paramo", "wasteland")
          .put("desierto", "wasteland")
          .put("montana", "mountain")
          .put("sogen", "meadow")
          .put("pradera", "meadow")
          .put("llanura", "meadow")
          .put("umi", "sea")
          .put("mar", "sea")
          .put("yami", "dark")
          .put("oscuro", "dark")
          .buildOrThrow();

  private TerrainNames() {}

  /** Returns the usual English name for a name that has been folded. */
  static Optional<String> usual(String folded) {
    return Optional.ofNullable(USUAL.get(folded));
  }
}
