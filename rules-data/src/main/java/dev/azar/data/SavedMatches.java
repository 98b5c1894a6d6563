package dev.azar.data;

import dev.azar.kernel.Game;
import dev.azar.kernel.Match;
import dev.azar.kernel.Replayed;
import dev.azar.kernel.SavedMatch;

/** Resumes a saved match only under its own pack, since its replay would fail under any other. */
final class SavedMatches {
  private SavedMatches() {}

  static Match resume(
      Game<?, ?, ?, ?, ?> game, String packName, String packHash, SavedMatch saved) {
    String pack = packName + " (" + packHash + ")";
    String hash = saved.packHash().orElse(packHash);
    if (!hash.equals(packHash)) {
      throw otherPack(pack, "its pack has the hash " + hash);
    }
    Match match = Match.resume(game, saved, Json.codec());
    if (saved.packHash().isEmpty()) {
      checkByReplaying(game, pack, match);
    }
    return match.underPack(hash);
  }

  /** A change of pack that has had no effect so far passes, and the replay then verifies too. */
  private static void checkByReplaying(Game<?, ?, ?, ?, ?> game, String pack, Match match) {
    Replayed again = Match.replay(game, match.toReplay(), Json.codec());
    if (again.divergence().isPresent()) {
      throw otherPack(pack, "its step " + again.divergence().get().step() + " comes out otherwise");
    }
    if (!again.match().fingerprint().equals(match.fingerprint())) {
      throw otherPack(pack, "its steps lead to another state");
    }
  }

  private static IllegalArgumentException otherPack(String pack, String evidence) {
    return new IllegalArgumentException(
        ("the match was saved under another pack than " + pack + ": ")
            + (evidence + ". Resume it under the pack that it began with."));
  }
}
