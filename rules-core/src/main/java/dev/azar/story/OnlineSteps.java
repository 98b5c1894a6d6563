package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;

/**
 * The steps of an online story outside its duels. The client takes them first and the server takes
 * them again, both through this class, so they cannot disagree.
 */
record OnlineSteps(StoryGame game) {
  private static final Seat PLAYER = Seat.FIRST;

  StoryView view(Story story) {
    return game.rules().view(story, PLAYER);
  }

  /** An account outlives its story, so the end offers the way back to the last save. */
  List<StoryAction> legal(Story story) {
    return hasEnded(story)
        ? ImmutableList.of(new StoryAction.Title())
        : game.rules().legal(story, PLAYER);
  }

  /** An action that begins a duel only tells which: the story stays put until it has a ticket. */
  Step<Story, StoryEvent> step(Story story, String id) {
    Optional<StoryAction> action = game.read(id, view(story));
    if (action.isEmpty()) {
      return unknownAction();
    }
    if (action.get() instanceof StoryAction.Title
        && (hasEnded(story) || story.phase() instanceof StoryPhase.Beaten)) {
      return Step.accepted(
          atLastSave(story), ImmutableList.of(new StoryEvent.Loaded(story.saved().scene())));
    }
    Step<Story, StoryEvent> step = game.rules().step(story, PLAYER, action.get());
    if (step instanceof Step.Accepted<Story, StoryEvent> accepted
        && opening(accepted.events()).isPresent()) {
      return Step.accepted(story, accepted.events().subList(0, 1));
    }
    return step;
  }

  /** The cards and starchips are the server's, so going back to a save takes none away. */
  static Story atLastSave(Story story) {
    return story.with(story.saved().with(story.progress().cards())).in(new StoryPhase.Roaming());
  }

  static Optional<StoryEvent.DuelBegan> opening(List<StoryEvent> events) {
    return !events.isEmpty() && events.get(0) instanceof StoryEvent.DuelBegan began
        ? Optional.of(began)
        : Optional.empty();
  }

  /** Whether an event counts only once the server has told it. */
  static boolean needsServer(StoryEvent event) {
    return event instanceof StoryEvent.DuelBegan || event instanceof StoryEvent.Saved;
  }

  static <S> Step<S, StoryEvent> unknownAction() {
    return Step.refused("match.no-such-action", "That is no action of the story.");
  }

  private boolean hasEnded(Story story) {
    return game.rules().turn(story) instanceof Turn.Over;
  }
}
