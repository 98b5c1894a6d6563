package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.DuelView;
import java.util.Optional;

/** What a client shows of the story now. */
public sealed interface Screen {
  /** A choice on offer, with the rivals' names filled in. */
  record Way(String id, String text) {}

  /** A line of the Free Duel list. */
  record Challenger(int rival, String name, int wins, int losses) {}

  /**
   * A scene.
   *
   * @param duel the duel that waits here
   * @param unsaved whether anything but the scene has changed since the last save
   * @param freeDuel the rivals open in Free Duel, in id order; empty away from a shop
   * @param stage the heading of this part of the story; empty if the pack names no stages
   */
  record Place(
      ImmutableList<String> lines,
      ImmutableList<Way> ways,
      Optional<Encounter> duel,
      boolean shop,
      boolean canSave,
      boolean unsaved,
      ImmutableList<Challenger> freeDuel,
      String stage)
      implements Screen {
    /** A scene that is in no stage. */
    public Place(
        ImmutableList<String> lines,
        ImmutableList<Way> ways,
        Optional<Encounter> duel,
        boolean shop,
        boolean canSave,
        boolean unsaved,
        ImmutableList<Challenger> freeDuel) {
      this(lines, ways, duel, shop, canSave, unsaved, freeDuel, "");
    }
  }

  /** The deck and the trunk, which are in the progress. */
  record Workbench() implements Screen {}

  /** A duel, as the player's seat sees it. */
  record Duelling(Encounter encounter, boolean free, DuelView duel) implements Screen {}

  /** The choice between a retry and the title. */
  record Defeat() implements Screen {}

  /** The story is over. */
  record TheEnd() implements Screen {}
}
